appId: org.dreadward.game
productName: Dreadward
copyright: Copyright (c) The Dreadward authors
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: packaging
publish: null

# steamworks.js comes built, and nothing else is native.
npmRebuild: false

files:
  - out/main/**
  - '!out/main/cli.js'
  - out/preload/**
  - out/renderer/**
  - '!**/node_modules/@types/**'
  - '!**/node_modules/undici-types/**'
asarUnpack:
  - node_modules/steamworks.js/**
  # Its script is run by the system, which cannot read an asar.
  - node_modules/open/xdg-open

# Outside the asar, where players can read them and a thread can load a worker.
extraResources:
  - content
  - mods
  - configs
  - out/worker
  - { from: LICENSE, to: LICENSE.txt }
  - { from: out/THIRD-PARTY-NOTICES.txt, to: THIRD-PARTY-NOTICES.txt }

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

win:
  icon: packaging/icons/icon.ico
  target:
    - { target: nsis, arch: x64 }
    - { target: zip, arch: x64 }
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  icon: packaging/icons/icon.icns
  category: public.app-category.role-playing-games
  target:
    - { target: dmg, arch: universal }
  hardenedRuntime: true
  entitlements: packaging/entitlements.mac.plist
  entitlementsInherit: packaging/entitlements.mac.plist
  # Both halves of the universal app carry the same addons, one for each processor.
  x64ArchFiles: '**/steamworks.js/dist/osx/*'

linux:
  icon: src-renderer/public/icon.png
  category: Game
  # Players and Steam start the script, which finds out whether Chromium's sandbox can work.
  executableName: dreadward-bin
  extraFiles:
    - { from: packaging/linux/dreadward, to: dreadward }
  target:
    - { target: AppImage, arch: x64 }
    - { target: tar.gz, arch: x64 }
