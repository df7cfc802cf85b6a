# Builds and uploads the packages. It has been checked with actionlint, and never run: see docs/packaging.md.
name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: packages-${{ github.ref }}
  cancel-in-progress: true

jobs:
  debian:
    name: tools/package ${{ matrix.kinds }}
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, kinds: deb portable }
          - { system: windows, kinds: windows }
    steps:
      - name: Install Git
        run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - name: Make the packages
        run: tools/package ${{ matrix.kinds }}
      - name: Check the .deb
        if: matrix.system == 'linux'
        run: tools/packaging/lint-deb build/packages/*.deb
      - uses: actions/upload-artifact@v4
        with:
          name: goldstone-${{ matrix.system }}
          path: build/packages/
          if-no-files-found: error

  wine:
    runs-on: ubuntu-24.04
    # The tests make a network namespace.
    container: { image: "debian:12", options: --privileged }
    timeout-minutes: 90
    steps:
      - name: Install Git
        run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: tools/test-windows

  msvc:
    runs-on: windows-2022
    timeout-minutes: 120
    defaults:
      run:
        shell: cmd
    steps:
      - name: Keep line ends as they are
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # gettext stays off the PATH, where CMake would find MSYS2's libraries.
      - name: Install gettext and esbuild
        run: C:\msys64\usr\bin\bash -lc "pacman -Sy --noconfirm --needed mingw-w64-ucrt-x86_64-{gettext-tools,esbuild}"
      - name: Build
        run: |
          call "C:\Program Files\Microsoft Visual Studio\2022\Enterprise\VC\Auxiliary\Build\vcvars64.bat" || exit /b 1
          cmake --preset msvc -DMSGFMT=C:/msys64/ucrt64/bin/msgfmt.exe -DMSGCAT=C:/msys64/ucrt64/bin/msgcat.exe ^
            -DXGETTEXT=C:/msys64/ucrt64/bin/xgettext.exe -DESBUILD=C:/msys64/ucrt64/bin/esbuild.exe || exit /b 1
          cmake --build --preset msvc
      - name: Test
        run: ctest --preset msvc -L unit
      - name: Pack
        run: cmake --build --preset msvc --target package
      - uses: actions/upload-artifact@v4
        with:
          name: goldstone-msvc
          path: build/msvc/goldstone-*.zip
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install the tools and the font libraries
        run: brew install ninja gettext esbuild freetype fontconfig
      - name: Build
        run: |
          cmake --preset macos
          cmake --build --preset macos
      - name: Test
        run: ctest --preset macos -L unit
      - name: Pack
        run: cmake --build --preset macos --target package
      - uses: actions/upload-artifact@v4
        with:
          name: goldstone-macos
          path: build/macos/goldstone-*.tar.gz
          if-no-files-found: error
