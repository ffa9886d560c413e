version: "2"

run:
  allow-parallel-runners: true

formatters:
  enable: [gofmt]

linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, gocritic, intrange, lll, nolintlint, unconvert, usestdlibvars]
  exclusions:
    presets: [std-error-handling]
  settings:
    lll: {line-length: 120, tab-width: 4}
    gocritic:
      disable-all: true
      enabled-checks: [initClause] # no effect in the header of an if or a switch
    # A package imports only those before it in docs/architecture.md, and no feature imports another.
    depguard:
      rules:
        solver:
          list-mode: strict
          files: ["**/solver/**"]
          allow: [$gostd, golang.org/x/text, &solver github.com/jumpgame/jumpgame/solver]
        server:
          list-mode: strict
          files: ["${config-path}/*.go", "${config-path}/web/*.go"]
          allow: [$gostd, github.com/jumpgame/jumpgame/web]
        no-browser:
          files: [$all, "!**/app/view/**", "!**/app/wasm/**", "!**/app/site/**", "!**/app/e2e/testdata/**", "!**/web/code/go/main.go"]
          deny:
            - {pkg: github.com/maxence-charriere/go-app, desc: "only view, wasm and site know the browser"}
            - {pkg: syscall/js, desc: "only view, wasm and site know the browser"}
            - {pkg: github.com/jumpgame/jumpgame/app/view, desc: "only wasm and site import view"}
        text:
          list-mode: strict
          files: ["**/app/text/**"]
          allow: [$gostd, *solver,
            &text github.com/jumpgame/jumpgame/app/text]
        lang:
          list-mode: strict
          files: ["**/app/lang/**"]
          allow: [$gostd, *solver, *text,
            &lang github.com/jumpgame/jumpgame/app/lang]
        trace:
          list-mode: strict
          files: ["**/app/trace/**"]
          allow: [$gostd, *solver, *text, *lang,
            &trace github.com/jumpgame/jumpgame/app/trace]
        picture:
          list-mode: strict
          files: ["**/app/picture/**"]
          allow: [$gostd, *solver, *text, *lang, *trace,
            &picture github.com/jumpgame/jumpgame/app/picture]
        problem:
          list-mode: strict
          files: ["**/app/problem/**"]
          allow: [$gostd, *solver, *text, *lang, *trace, *picture,
            &problem github.com/jumpgame/jumpgame/app/problem]
        lesson:
          list-mode: strict
          files: ["**/app/lesson/**"]
          allow: [$gostd, *solver, *text, *lang, *trace, *picture, *problem,
            &lesson github.com/jumpgame/jumpgame/app/lesson, &testenv github.com/jumpgame/jumpgame/app/testenv]
        grade:
          list-mode: strict
          files: ["**/app/grade/**"]
          allow: [$gostd, *solver, *text, *lang, *trace, *picture, *problem, *lesson,
            &grade github.com/jumpgame/jumpgame/app/grade, *testenv]
        report:
          list-mode: strict
          files: ["**/app/report/**"]
          allow: [$gostd, *solver, *text, *lang, *trace, *picture, *problem, *lesson, *grade,
            &report github.com/jumpgame/jumpgame/app/report]
        array:
          list-mode: strict
          files: ["**/app/array/**"]
          allow: [$gostd, *solver, *text, *lang, *trace, *picture, *problem, *lesson, *grade, *report,
            &array github.com/jumpgame/jumpgame/app/array]
        message:
          list-mode: strict
          files: ["**/app/message/**"]
          allow: [$gostd, *solver, *text, *lang, *trace, *picture, *problem, *lesson, *grade, *report, *array,
            &message github.com/jumpgame/jumpgame/app/message]
        player:
          list-mode: strict
          files: ["**/app/player/**"]
          allow: [$gostd, *solver, *text, *lang, *trace, *picture, *problem, *lesson, *grade, *report, *array, *message,
            &player github.com/jumpgame/jumpgame/app/player]
        link:
          list-mode: strict
          files: ["**/app/link/**"]
          allow: [$gostd, *solver, *text, *lang, *trace, *picture, *problem, *lesson, *grade, *report, *array, *message, *player,
            &link github.com/jumpgame/jumpgame/app/link]
        store:
          list-mode: strict
          files: ["**/app/store/**"]
          allow: [$gostd, *solver, *text, *lang, *trace, *picture, *problem, *lesson, *grade, *report, *array, *message, *player, *link,
            &store github.com/jumpgame/jumpgame/app/store]
        screen:
          list-mode: strict
          files: ["**/app/screen/**"]
          allow: [$gostd, *solver, *text, *lang, *trace, *picture, *problem, *lesson, *grade, *report, *array, *message, *player, *link, *store,
            &screen github.com/jumpgame/jumpgame/app/screen]
        features:
          list-mode: strict
          files: ["**/app/feature/**"]
          allow: [$gostd, *solver, *text, *lang, *trace, *picture, *problem, *lesson, *grade, *report, *array, *message, *player, *link, *store, *screen,
            github.com/jumpgame/jumpgame/app/feature/check/draft, golang.org/x/text]
        model:
          list-mode: strict
          files: ["**/app/model/**"]
          allow: [$gostd, *solver, *text, *lang, *trace, *picture, *problem, *lesson, *grade, *report, *array, *message, *player, *link, *store, *screen,
            github.com/jumpgame/jumpgame/app/feature]
        drawing:
          list-mode: strict
          files: ["**/app/scene/**", "**/app/export/**"]
          allow: [$gostd, *solver, *text, *lang, *trace, *picture, *problem, *lesson, *grade, *report, *array, *message, *player, *link, *store, *screen,
            github.com/jumpgame/jumpgame/app/scene]
        go-runner:
          list-mode: strict
          files: ["**/web/code/go/**", "!$test"]
          allow: [$gostd, github.com/goplus, golang.org/x/tools, github.com/jumpgame/jumpgame/app/grade/runner,
            github.com/jumpgame/jumpgame/web/code/go]
        dom:
          list-mode: strict
          files: ["**/app/view/dom/**"]
          allow: [$gostd, github.com/maxence-charriere/go-app]
        small-wasm:
          files: ["**/solver/**", "**/app/**", "!**/app/site/**", "!**/app/dist/**", "!**/app/e2e/**", "!**/prerender.go", "!**/runnertest/**", "!$test"]
          deny:
            - {pkg: text/template, desc: "it stops the linker from dropping unused methods from app.wasm"}
            - {pkg: html$, desc: "it adds 26 kB to app.wasm; use text.Escape"}
            - {pkg: regexp, desc: "it adds 100 kB to app.wasm"}
            - {pkg: html/template, desc: "it stops the linker from dropping unused methods from app.wasm"}
            - {pkg: github.com/jumpgame/jumpgame/web, desc: "it embeds the bundle, which holds app.wasm"}
            - {pkg: github.com/goplus, desc: "the interpreter of Go has a wasm of its own"}
