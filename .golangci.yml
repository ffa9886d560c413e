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
    # Imports follow the data: solver <- lesson <- model <- scene <- view <- wasm, site.
    depguard:
      rules:
        solver:
          list-mode: strict
          files: ["**/solver/**"]
          allow: [$gostd, github.com/jumpgame/jumpgame/solver]
        server:
          list-mode: strict
          files: ["${config-path}/*.go", "${config-path}/web/*.go"]
          allow: [$gostd, github.com/jumpgame/jumpgame/web]
        no-browser:
          files: [$all, "!**/app/view/**", "!**/app/wasm/**", "!**/app/site/**"]
          deny:
            - {pkg: github.com/maxence-charriere/go-app, desc: "only view, wasm and site know the browser"}
            - {pkg: syscall/js, desc: "only view, wasm and site know the browser"}
            - {pkg: github.com/jumpgame/jumpgame/app/view, desc: "only wasm and site import view"}
        below-scene:
          files: ["**/app/lesson/**", "**/app/model/**"]
          deny:
            - {pkg: github.com/jumpgame/jumpgame/app/scene, desc: "scene draws the state, and the state knows no scene"}
        below-model:
          files: ["**/app/lesson/**"]
          deny:
            - {pkg: github.com/jumpgame/jumpgame/app/model, desc: "lessons are words about the solver and hold no state"}
        small-wasm:
          files: ["**/solver/**", "**/app/lesson/**", "**/app/model/**", "**/app/scene/**", "**/app/view/**", "**/app/wasm/**", "!$test"]
          deny:
            - {pkg: text/template, desc: "it stops the linker from dropping unused methods from app.wasm"}
            - {pkg: html/template, desc: "it stops the linker from dropping unused methods from app.wasm"}
            - {pkg: github.com/jumpgame/jumpgame/web, desc: "it embeds the bundle, which holds app.wasm"}
