package main

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"

	"github.com/jumpgame/jumpgame/web/command"
	"github.com/jumpgame/jumpgame/web/fileset"
)

// goApp is the module of the framework, whose version go.mod pins.
const goApp = "github.com/maxence-charriere/go-app/v10"

// goAppServerFiles hold go-app's HTTP handler and its encrypted state, which the app does
// not use. Merely importing them links most of net/http's and crypto's start-up code into
// app.wasm, and the linker cannot remove that.
var goAppServerFiles = []string{"pkg/app/cache.go", "pkg/app/crypto.go", "pkg/app/http.go", "pkg/app/wasm.go"}

// goAppAdditions are files that join go-app's package app. They use its internals, so they compile only there.
//
//go:embed _goapp/*.go
var goAppAdditions embed.FS

const goAppLoadsTheRoute = `root, _ := routes.createComponent(window.URL().Path)
	if err := engine.Load(root); err != nil {
		panic(err)
	}`

const goAppReplacesTheListener = `if handler.Equal(newHandler) {
			continue
		}

		m.dismountHTMLEventHandler(handler)
		events[event] = m.mountHTMLEventHandler(ctx, v, newHandler)`

// A patch replaces text that must occur exactly once in a file.
type patch struct{ file, old, new string }

var goAppPatches = []patch{
	{"pkg/app/resource.go", `"net/http"`, ""},
	{"pkg/app/resource.go", "Handler:   http.FileServer(http.Dir(directory)),", ""},
	{"pkg/app/resource.go", "\thttp.Handler\n", ""},
	{"pkg/app/context.go", `"github.com/google/uuid"`, ""},
	{"pkg/app/context.go", "uuid.NewString()", "newUUID()"},
	{"pkg/app/state.go", `"github.com/google/uuid"`, ""},
	{"pkg/app/state.go", "uuid.NewString()", "newUUID()"},

	// These two packages link large tables.
	{"pkg/app/route.go", `"regexp"`, ""},
	{"pkg/app/route.go", "regexp.MustCompile", "compilePattern"},
	{"pkg/app/route.go", "*regexp.Regexp", "*pattern"},
	{"pkg/app/node.go", `"html"`, ""},
	{"pkg/app/node.go", "html.EscapeString", "escapeText"},

	// This deletes every entry of localStorage that looks like an expired state of
	// go-app's, which on a shared host may be another app's.
	{"pkg/app/engine.go", "e.states.CleanupExpiredPersistedStates(e.baseContext())", ""},

	// The app uses neither go-app's states and actions, nor its handling of links, updates, installs and resizes.
	{"pkg/app/engine.go", "handleAction:          e.actions.Handle,", ""},
	{"pkg/app/engine.go", "postAction:            e.actions.Post,", ""},
	{"pkg/app/engine.go", "observeState:          e.states.Observe,", ""},
	{"pkg/app/engine.go", "getState:              e.states.Get,", ""},
	{"pkg/app/engine.go", "setState:              e.states.Set,", ""},
	{"pkg/app/engine.go", "delState:              e.states.Delete,", ""},
	{"pkg/app/engine.go", "e.actions.Cleanup()\n\te.states.Cleanup()", ""},
	{"pkg/app/engine.go", "engine.initBrowser()", ""},

	// The app has one route, and reads its address itself. go-app would panic on one such as "#a=100%".
	{"pkg/app/engine.go", "navigate:              e.Navigate,", ""},
	{"pkg/app/app.go", "engine.Navigate(window.URL(), false)", goAppLoadsTheRoute},
	{"pkg/app/js_wasm.go", "Get(\"href\").\n\t\tString()\n\n\tu, _ := url.Parse(rawurl)",
		`Get("pathname").String(); u := &url.URL{Path: rawurl}`},

	// go-app keeps an element's old handler if the new one has the same code, so a closure would go stale.
	// With these, the listener stays, and calls the handler of the latest render.
	{"pkg/app/event.go", "close     func()", "close func(); latest *EventHandler"},
	{"pkg/app/node.go", "if len(args) != 0 {", "if handler := handler; len(args) != 0 {"},
	{"pkg/app/node.go", "jsHandler: jsHandler,", "jsHandler: jsHandler, latest: &handler.goHandler,"},
	{"pkg/app/node.go", goAppReplacesTheListener, "*handler.latest = newHandler.goHandler"},
	{"pkg/app/node.go", "trackMousePosition(event)", ""},

	// These two make each update quicker, and the start most of all. Their comments in _goapp say how.
	{"pkg/app/app.go", "engine.Start(120)", "engine.run()"},
	{"pkg/app/node.go", "m.mountHTML(ctx, depth, v)", "m.mountAtOnce(ctx, depth, v)"},
}

// withTrimmedGoApp returns a copy of the module's Go packages that builds against a
// patched copy of go-app. The copy holds no path of this machine, so neither does app.wasm.
func withTrimmedGoApp() (files, error) {
	dir, err := command.Output(exec.Command("go", "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app"), "")
	if err != nil {
		return nil, err
	}
	framework, err := fileset.Read(os.DirFS(dir), "go.mod", "pkg/app", "pkg/errors")
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(framework, func(name string, _ []byte) bool { return slices.Contains(goAppServerFiles, name) })
	additions, err := fileset.Read(goAppAdditions, "_goapp")
	if err := errors.Join(err, apply(framework, goAppPatches)); err != nil {
		return nil, err
	}
	for name, content := range additions.Sub("_goapp") {
		framework["pkg/app/"+name] = content
	}
	module, err := fileset.Read(os.DirFS("."), "go.mod", "go.sum", "app", "solver")
	if err != nil {
		return nil, err
	}
	module["go.mod"] = append(module["go.mod"], "\nreplace "+goApp+" => ./go-app\n"...)
	for name, content := range framework {
		module["go-app/"+name] = content
	}
	return module, nil
}

// apply changes the files, and fails on a patch that no longer fits.
func apply(f files, patches []patch) error {
	for _, p := range patches {
		if n := bytes.Count(f[p.file], []byte(p.old)); n != 1 {
			return fmt.Errorf("a patch does not apply: %s has %q %d times", p.file, p.old, n)
		}
		f[p.file] = bytes.Replace(f[p.file], []byte(p.old), []byte(p.new), 1)
	}
	return nil
}
