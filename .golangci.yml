version: "2"

run:
  allow-parallel-runners: true

formatters:
  enable: [gofmt]

linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, intrange, nolintlint, unconvert, usestdlibvars]
  exclusions:
    presets: [std-error-handling]
  settings:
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
          files: [$all, "!**/app/view/**", "!**/app/wasm/**", "!**/app/site/**", "!**/app/e2e/testdata/**"]
          deny:
            - {pkg: github.com/maxence-charriere/go-app, desc: "only view, wasm and site know the browser"}
            - {pkg: syscall/js, desc: "only view, wasm and site know the browser"}
            - {pkg: github.com/jumpgame/jumpgame/app/view, desc: "only wasm and site import view"}
        text:
          list-mode: strict
          files: ["**/app/text/**"]
          allow: [$gostd, *solver]
        trace:
          list-mode: strict
          files: ["**/app/trace/**"]
          allow: [$gostd, *solver, &text github.com/jumpgame/jumpgame/app/text]
        picture:
          list-mode: strict
          files: ["**/app/picture/**"]
          allow: [$gostd, *solver, *text, &trace github.com/jumpgame/jumpgame/app/trace]
        lesson:
          list-mode: strict
          files: ["**/app/lesson/**"]
          allow: [$gostd, *solver, *text, *trace, &picture github.com/jumpgame/jumpgame/app/picture, &lesson github.com/jumpgame/jumpgame/app/lesson]
        array:
          list-mode: strict
          files: ["**/app/array/**"]
          allow: [$gostd, *solver, *text, *trace, *picture, *lesson]
        message:
          list-mode: strict
          files: ["**/app/message/**"]
          allow: [$gostd, *solver, *text, *trace, *picture, *lesson, &array github.com/jumpgame/jumpgame/app/array]
        player:
          list-mode: strict
          files: ["**/app/player/**"]
          allow: [$gostd, *solver, *text, *trace, *picture, *lesson, *array, &message github.com/jumpgame/jumpgame/app/message]
        store:
          list-mode: strict
          files: ["**/app/store/**"]
          allow: [$gostd, *solver, *text, *trace, *picture, *lesson, *array, *message, &player github.com/jumpgame/jumpgame/app/player]
        features:
          list-mode: strict
          files: ["**/app/editor/**", "**/app/watch/**", "**/app/compare/**", "**/app/practice/**", "**/app/tour/**"]
          allow: [$gostd, *solver, *text, *trace, *picture, *lesson, *array, *message, *player, &store github.com/jumpgame/jumpgame/app/store]
        check:
          list-mode: strict
          files: ["**/app/check/**"]
          allow: [$gostd, *solver, *text, *trace, *picture, *lesson, *array, *message, *player, *store,
            github.com/jumpgame/jumpgame/app/check/, golang.org/x/text]
        model:
          list-mode: strict
          files: ["**/app/model/**"]
          allow: [$gostd, *solver, *text, *trace, *picture, *lesson, *array, *message, *player, *store,
            github.com/jumpgame/jumpgame/app/editor,
            github.com/jumpgame/jumpgame/app/watch,
            github.com/jumpgame/jumpgame/app/compare,
            github.com/jumpgame/jumpgame/app/practice,
            github.com/jumpgame/jumpgame/app/check,
            github.com/jumpgame/jumpgame/app/tour]
        drawing:
          list-mode: strict
          files: ["**/app/scene/**", "**/app/export/**"]
          allow: [$gostd, *solver, *text, *trace, *picture, *lesson, *array, *player, github.com/jumpgame/jumpgame/app/scene]
        dom:
          list-mode: strict
          files: ["**/app/view/dom/**"]
          allow: [$gostd, github.com/maxence-charriere/go-app]
        small-wasm:
          files: ["**/solver/**", "**/app/**", "!**/app/site/**", "!**/app/dist/**", "!**/app/e2e/**", "!$test"]
          deny:
            - {pkg: text/template, desc: "it stops the linker from dropping unused methods from app.wasm"}
            - {pkg: html/template, desc: "it stops the linker from dropping unused methods from app.wasm"}
            - {pkg: github.com/jumpgame/jumpgame/web, desc: "it embeds the bundle, which holds app.wasm"}
