version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - misspell
    - revive
    - unconvert
    - unparam
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    misspell:
      locale: UK
      # Go, its libraries and the rulebook spell these the American way. Official profiles misspell "Continous".
      ignore-rules: [color, colors, center, gray, dialog, dialogs, modeler, normalize, immobilized, synchronized, continous]
    # Imports point down this list only: app, input, render, engine, maps, los, scene, assets.
    # Inside engine they point down this one, tests aside: sim, save, edition, rules, the core, dice and army.
    depguard:
      rules:
        below-app:
          files: ["${base-path}/input/**", "${base-path}/render/**", "${base-path}/engine/**", "${base-path}/maps/**", "${base-path}/los/**", "${base-path}/scene/**", "${base-path}/assets/**"]
          deny:
            - { pkg: firelane/app, desc: imports point down only }
        below-input:
          files: ["${base-path}/render/**", "${base-path}/engine/**", "${base-path}/maps/**", "${base-path}/los/**", "${base-path}/scene/**", "${base-path}/assets/**"]
          deny:
            - { pkg: firelane/input, desc: imports point down only }
        below-render:
          files: ["${base-path}/engine/**", "${base-path}/maps/**", "${base-path}/los/**", "${base-path}/scene/**", "${base-path}/assets/**"]
          deny:
            - { pkg: firelane/render, desc: imports point down only }
        below-engine:
          files: ["${base-path}/maps/**", "${base-path}/los/**", "${base-path}/scene/**", "${base-path}/assets/**"]
          deny:
            - { pkg: firelane/engine, desc: imports point down only }
        below-maps:
          files: ["${base-path}/los/**", "${base-path}/scene/**", "${base-path}/assets/**"]
          deny:
            - { pkg: firelane/maps, desc: imports point down only }
        below-los:
          files: ["${base-path}/scene/**", "${base-path}/assets/**"]
          deny:
            - { pkg: firelane/los, desc: imports point down only }
        below-scene:
          files: ["${base-path}/assets/**"]
          deny:
            - { pkg: firelane/scene, desc: imports point down only }
        no-window:
          files: ["${base-path}/engine/**", "${base-path}/maps/**", "${base-path}/los/**", "${base-path}/scene/**", "${base-path}/assets/**"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: window code ends at render }
            - { pkg: github.com/ebitenui/ebitenui, desc: window code ends at render }
        below-engine-sim:
          files: ["${base-path}/engine/**", "!${base-path}/engine/sim/**", "!$test"]
          deny:
            - { pkg: firelane/engine/sim, desc: imports point down only }
        below-engine-save:
          files: ["${base-path}/engine/**", "!${base-path}/engine/sim/**", "!${base-path}/engine/save/**", "!$test"]
          deny:
            - { pkg: firelane/engine/save, desc: imports point down only }
        below-engine-edition:
          files: ["${base-path}/engine/**", "!${base-path}/engine/sim/**", "!${base-path}/engine/save/**", "!${base-path}/engine/edition/**", "!$test"]
          deny:
            - { pkg: firelane/engine/edition, desc: imports point down only }
        below-engine-rules:
          files: ["${base-path}/engine/**", "!${base-path}/engine/sim/**", "!${base-path}/engine/save/**", "!${base-path}/engine/edition/**", "!${base-path}/engine/rules/**", "!$test"]
          deny:
            - { pkg: firelane/engine/rules, desc: imports point down only }
        below-engine-core:
          files: ["${base-path}/engine/dice/**", "${base-path}/engine/odds/**", "${base-path}/engine/army/**", "!$test"]
          deny:
            - { pkg: firelane/engine$, desc: imports point down only }
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
