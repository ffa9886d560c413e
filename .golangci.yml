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
    # Imports follow the data: solver <- lesson <- practice, check, scene <- export <- model <- view <- wasm, site.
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
          files: [$all, "!**/app/view/**", "!**/app/wasm/**", "!**/app/site/**", "!**/app/e2e/testdata/**"]
          deny:
            - {pkg: github.com/maxence-charriere/go-app, desc: "only view, wasm and site know the browser"}
            - {pkg: syscall/js, desc: "only view, wasm and site know the browser"}
            - {pkg: github.com/jumpgame/jumpgame/app/view, desc: "only wasm and site import view"}
        lesson:
          list-mode: strict
          files: ["**/app/lesson/**"]
          allow: [$gostd, github.com/jumpgame/jumpgame/solver, github.com/jumpgame/jumpgame/app/lesson]
        above-lesson:
          list-mode: strict
          files: ["**/app/practice/**", "**/app/check/**", "**/app/scene/**"]
          allow: [$gostd, github.com/jumpgame/jumpgame/solver, github.com/jumpgame/jumpgame/app/lesson]
        export:
          list-mode: strict
          files: ["**/app/export/**"]
          allow: [$gostd, github.com/jumpgame/jumpgame/app/lesson, github.com/jumpgame/jumpgame/app/scene]
        model:
          files: ["**/app/model/**"]
          deny:
            - {pkg: github.com/jumpgame/jumpgame/app/scene, desc: "the state is in cells, and knows no coordinates"}
        small-wasm:
          files: ["**/solver/**", "**/app/lesson/**", "**/app/model/**", "**/app/scene/**", "**/app/practice/**", "**/app/check/**",
            "**/app/export/**", "**/app/view/**", "**/app/wasm/**", "!$test"]
          deny:
            - {pkg: text/template, desc: "it stops the linker from dropping unused methods from app.wasm"}
            - {pkg: html/template, desc: "it stops the linker from dropping unused methods from app.wasm"}
            - {pkg: github.com/jumpgame/jumpgame/web, desc: "it embeds the bundle, which holds app.wasm"}
