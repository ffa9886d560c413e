# run          build, then serve on ADDR
# test         all tests, in a real browser too
# test-quick   those that need no browser, compiler or npm
# test-layouts the browser tests that depend on the size of text, for a run with JUMPGAME_FONTS
# lint         go vet and golangci-lint, for this machine and for the browser; Biome, tsc, stylelint, ruff and mypy
# bench        the targets for speed and size
# build        bin/jumpgame, with the app embedded
# install      copy it to PREFIX/bin
# dist         release archives for each platform, in dist/
# clean        remove build output

ADDR   ?= 127.0.0.1:8080
PREFIX ?= /usr/local

LINT_VERSION := v2.15.0
LINT         := bin/golangci-lint-$(LINT_VERSION)

BUNDLE       := web/bundle/version.txt
EMPTY_BUNDLE := find web/bundle -mindepth 1 ! -path web/bundle/README -delete

# Directories are listed too, so that removing a file also causes a rebuild.
# web/source.go and web/fileset apply the same rule for `go run .`.
SOURCES := Makefile go.mod go.sum $(shell find app solver web \
	\( -path web/bundle -o -path app/dist -o -path app/e2e -o -name testdata -o -name node_modules -o -name __pycache__ \) \
	-prune -o ! -name '*_test.go' ! -name '.*' -print)

.PHONY: build run test test-quick test-layouts test-runners bench lint lint-scripts lint-styles lint-python lint-runner install dist clean
.DELETE_ON_ERROR:

build: bin/jumpgame

run: bin/jumpgame
	@bin/jumpgame -addr $(ADDR)

bin/jumpgame: server.go $(BUNDLE)
	@echo 'Compiling the server.'
	@go build -trimpath -ldflags='-s -w' -o $@ .
	@touch $@

# The site builder uses go-app only to prerender one page, so that is not worth optimising.
# With -trimpath, it shares its compiled standard library with the server.
QUICK_GO_APP := '-gcflags=github.com/maxence-charriere/go-app/...=-N -l' -ldflags='-s -w'

$(BUNDLE): $(SOURCES)
	@$(EMPTY_BUNDLE)
	@echo 'Compiling the site builder. A first build takes about a minute.'
	@go run -trimpath $(QUICK_GO_APP) ./app/site -out web/bundle

# The runner of Go has requirements of its own, so ./... leaves it out.
RUNNER_FLAGS := -modfile=web/code/go/runner.mod
RUNNER       := $(patsubst %/,./%,$(sort $(dir $(wildcard web/code/go/*/*.go))))

# The packages that may skip a test import app/testenv or the runners' test package.
# go test shows their notices only if it runs in their directory.
MAY_SKIP := ^[^ ]* .*(app\/testenv|runnertest)
IMPORTS = go list -f '{{.ImportPath}} {{.TestImports}} {{.XTestImports}}' ./... | sed 's,^[^ ]*/jumpgame,.,'

test:
	go test $$($(IMPORTS) | awk '!/$(MAY_SKIP)/ {print $$1}')
	go test $(RUNNER_FLAGS) $(RUNNER)
	@if command -v npm >/dev/null || [ -n "$$CI" ]; then $(MAKE) --no-print-directory test-runners; \
	else echo "SKIPPED the tests of the runners: npm is not installed"; fi
	@status=0; for dir in $$($(IMPORTS) | awk '/$(MAY_SKIP)/ {print $$1}'); do \
		(cd $$dir && go test -timeout 60m) || status=1; \
	done; exit $$status

test-quick:
	go test -short $$(go list ./... | grep -v /app/e2e)
	go test -short $(RUNNER_FLAGS) $(RUNNER)

test-layouts:
	cd app/e2e && go test -timeout 30m -run 'Axe|Fit|ByKeyboard|Phone|FirstScreen|SafeArea'

bench: web/code/node_modules/.package-lock.json
	cd app/e2e && go test -run '^$$' -bench . -benchtime 1x -timeout 30m
	go test -run '^$$' -bench ReasonTimes -benchtime 1x ./app/grade
	go test -run '^$$' -bench . -benchtime 20x ./web

# Everything but the browser tests and the site builder, which do not compile for js/wasm,
# and with the two programs that the benchmarks run in the browser.
WASM_PACKAGES = . ./solver/... ./web $(patsubst %/,./%/...,$(filter-out app/e2e/ app/site/,$(wildcard app/*/))) \
	./app/e2e/testdata/floor ./app/e2e/testdata/canjump

lint: $(LINT) lint-scripts lint-styles lint-python lint-runner
	go vet ./...
	GOOS=js GOARCH=wasm go vet $(WASM_PACKAGES)
	$(LINT) run ./...
	GOOS=js GOARCH=wasm $(LINT) run $(WASM_PACKAGES)

# golangci-lint cannot take -modfile, so it gets a copy in which runner.mod is go.mod.
RUNNER_COPY := bin/runner-module

lint-runner: $(LINT)
	rm -rf $(RUNNER_COPY) && mkdir -p $(RUNNER_COPY)/web/code
	cp -R .golangci.yml app solver $(RUNNER_COPY) && cp -R web/code/go $(RUNNER_COPY)/web/code
	cp web/code/go/runner.mod $(RUNNER_COPY)/go.mod && cp web/code/go/runner.sum $(RUNNER_COPY)/go.sum
	cd $(RUNNER_COPY) && go vet ./web/... && GOOS=js GOARCH=wasm go vet ./web/...
	cd $(RUNNER_COPY) && ../../$(LINT) run ./web/... && GOOS=js GOARCH=wasm ../../$(LINT) run ./web/...

NODE_MODULES := web/code/node_modules/.package-lock.json

test-runners: $(NODE_MODULES)
	node --test web/code/test/*.test.js

lint-scripts: $(NODE_MODULES)
	cd web && code/node_modules/.bin/biome ci --colors=off --error-on-warnings
	cd web/code && node_modules/.bin/tsc && node_modules/.bin/tsc -p tsconfig.worker.json

lint-styles: web/lint/node_modules/.package-lock.json
	web/lint/node_modules/.bin/stylelint --config web/lint/stylelint.config.js '{app,web}/**/*.css'

# Only the linters and those tests use these copies of the packages. The build has its own, in the user's cache.
%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci --ignore-scripts --no-audit --no-fund

PYTHON_SOURCES := web/code/python app/lesson/testdata/moments.py
PYTHON_LINTERS := ruff=0.16.9 mypy=1.20.0 python=3.14
PYTHON_TOOLS   := $(CURDIR)/bin/python-tools

# Uses installed copies of the linters, or else gets them from conda-forge.
# mypy parses with the Python that runs it, which must be as new as that of Pyodide.
lint-python: export PATH := $(PATH):$(PYTHON_TOOLS)/bin
lint-python:
	@command -v ruff >/dev/null && command -v mypy >/dev/null || \
		micromamba create -q -y -p "$(PYTHON_TOOLS)" -c conda-forge $(PYTHON_LINTERS) || \
		{ echo "make lint needs ruff and mypy, or micromamba to install them." >&2; exit 1; }
	ruff check --no-cache $(PYTHON_SOURCES) && ruff format --no-cache --check $(PYTHON_SOURCES)
	mypy --strict --python-version 3.14 --cache-dir "$(CURDIR)/bin/mypy-cache" $(PYTHON_SOURCES)

# Uses an installed copy of the right version, or else builds one.
$(LINT):
	@mkdir -p bin
	@found=$$(PATH="$$PATH:$$(go env GOPATH)/bin" command -v golangci-lint); \
	if [ -n "$$found" ] && "$$found" version | grep -qF ' $(LINT_VERSION:v%=%) '; then \
		ln -sf "$$found" $@; \
	else \
		echo "Building golangci-lint $(LINT_VERSION), which takes a few minutes once."; \
		GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION) && \
		mv bin/golangci-lint $@; \
	fi

install: bin/jumpgame
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/jumpgame "$(DESTDIR)$(PREFIX)/bin/jumpgame"

dist:
	rm -rf dist
	go run ./app/dist -out dist

clean:
	rm -rf bin dist
	$(EMPTY_BUNDLE)
