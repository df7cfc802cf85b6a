# shellcheck shell=bash
# Installs what is missing and builds, for tools/run, tools/test and .ci/run. Source it from the project's root.
# shellcheck source=tools/packaging/sources.sh
source tools/packaging/sources.sh

readonly build_packages=(
    g++ cmake ninja-build ccache pkg-config gettext esbuild "${source_tools[@]}"
    libfmt-dev libspdlog-dev libutf8proc-dev libmbedtls-dev nlohmann-json3-dev libenet-dev
    libsqlitecpp-dev libsqlite3-dev libcli11-dev zlib1g-dev libarchive-dev libpugixml-dev libmd4c-dev liblemon-dev
    libglfw3-dev libx11-dev libxrandr-dev libgl-dev libgl1-mesa-dri libfreetype-dev libfontconfig-dev libqrcodegencpp-dev
    libhwy-dev librtaudio-dev libasound2-dev fontconfig fonts-inter fonts-wqy-microhei fonts-symbola
)
readonly test_packages=(
    doctest-dev python3 python3-pandas python3-openpyxl python3-xlwt r-base-core iproute2 util-linux mount netbase
    xvfb xdotool openbox wmctrl xclip x11-utils imagemagick zbar-tools fcitx5 fcitx5-pinyin
    chromium chromium-driver python3-selenium firefox-esr webkit2gtk-driver nginx-light openssl
)

say() { printf '%s\n' "$*" >&2; }

is_installed() { [[ $(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        say "This needs root, and there is no sudo. As root, run this and then try again:"
        say "  $*"
        return 1
    fi
}

# Boost 1.79 or later. Debian 12 has 1.81 under a name of its own, beside an older default.
boost_package() {
    if [[ $(apt-cache policy libboost1.81-dev 2>/dev/null) == *"Candidate: 1"* ]]; then
        echo libboost1.81-dev
    else
        echo libboost-dev
    fi
}

has_boost() {
    local version
    version=$(sed -n 's/^#define BOOST_VERSION //p' /usr/include/boost/version.hpp 2>/dev/null)
    ((${version:-0} >= 107900))
}

install_with_apt() {
    local missing=() package
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)) && has_boost; then return; fi

    say "Installing what Goldstone needs: ${missing[*]}"
    if [[ $(id -u) != 0 ]] && ! command -v sudo >/dev/null; then
        has_boost || missing+=("$(boost_package)")
        as_root sh -c "'apt-get update && apt-get install ${missing[*]}'"
    fi
    as_root apt-get update -qq >&2 || say "Some package lists could not be updated; trying with what there is."
    has_boost || missing+=("$(boost_package)")
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Elsewhere, the build fetches the C++ libraries that the system lacks, so only these must be there.
check_without_apt() {
    local missing=() tool module
    for tool in c++ cmake ninja git pkg-config msgfmt xgettext esbuild "$@"; do
        command -v "$tool" >/dev/null || missing+=("$tool")
    done
    for module in freetype2 fontconfig glfw3 $([[ $(uname) == Linux ]] && echo alsa); do
        pkg-config --exists "$module" 2>/dev/null || missing+=("$module")
    done
    if ((${#missing[@]} == 0)); then return; fi
    say "Missing: ${missing[*]}. Install these, then try again:
  Fedora:   sudo dnf install gcc-c++ cmake ninja-build git pkgconf gettext glfw-devel mesa-libGL-devel freetype-devel \\
                fontconfig-devel alsa-lib-devel rsms-inter-fonts wqy-microhei-fonts python3 /usr/bin/esbuild
  Arch:     sudo pacman -S gcc cmake ninja git pkgconf gettext glfw freetype2 fontconfig alsa-lib inter-font wqy-microhei python \\
                esbuild
  Others:   a C++20 compiler (GCC 12 or later), CMake 3.25, Ninja, Git, pkg-config, gettext, esbuild, Python 3.9,
            a Chinese font, and the development files of GLFW 3.3, OpenGL, FreeType, fontconfig and, on Linux, ALSA.
The tests of the window also need Xvfb, xdotool, openbox, wmctrl, xclip, xprop, ImageMagick and fcitx5.
Those of the phone page need Chromium, ChromeDriver, Firefox, WebKitWebDriver and Selenium for Python."
    return 1
}

# On Debian, every build uses the sources of ENet, Dear ImGui and libxls that the packages ship.
# Ubuntu's mirrors lack them.
unpack_shipped_sources() {
    if [[ -d build/sources/enet && -d build/sources/imgui && -d build/sources/readxl ]]; then return; fi
    grep -qx ID=debian /etc/os-release || return 0
    debian_mirror >/dev/null 2>&1 || as_root apt-get update -qq >&2
    unpack_matching '^(enet|imgui|readxl)$'
}

install_for_building() {
    if command -v apt-get >/dev/null; then
        install_with_apt "${build_packages[@]}"
        unpack_shipped_sources ||
            say "Debian's sources could not be downloaded. This build uses the system's ENet, and fetches the rest."
        # What was not unpacked is fetched with Git.
        [[ -d build/sources/imgui && -d build/sources/readxl ]] || install_with_apt git ca-certificates
    else
        check_without_apt
    fi
}

# Debian lacks the validator of data sets. Without micromamba, the one test that needs it is skipped.
install_frictionless() {
    if [[ -x build/frictionless/bin/frictionless ]] || ! command -v micromamba >/dev/null; then return; fi
    micromamba create --quiet --yes --prefix "$PWD/build/frictionless" --channel conda-forge frictionless >&2 ||
        say "frictionless could not be installed, so its test will be skipped."
}

# shellcheck disable=SC2120 # CI passes its linters
install_for_testing() {
    if command -v apt-get >/dev/null; then
        install_with_apt "${build_packages[@]}" "${test_packages[@]}" "$@"
        unpack_shipped_sources
        install_frictionless
    else
        check_without_apt python3 Xvfb xdotool openbox wmctrl xclip xprop import chromedriver
    fi
}

# A compiler takes up to 1 GB, so memory limits the jobs as well as cores.
job_count() {
    local cores gigabytes
    cores=$(getconf _NPROCESSORS_ONLN)
    if command -v nproc >/dev/null; then cores=$(nproc); fi
    gigabytes=$(awk '/^MemTotal/ { print int($2 / 1048576) + 1 }' /proc/meminfo 2>/dev/null || echo "$cores")
    echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$((cores < gigabytes ? cores : gigabytes))}"
}

# name_skipped_tests BUILD_FOLDER: lists the scripts and the cases in them that ctest's last run there skipped.
name_skipped_tests() {
    awk '/^[0-9]+\/[0-9]+ Test: / { test = $3 }
        /^test[a-z_0-9]* \(|^setUpClass \(/ { name = $1 }
        /^skipped: / { print "Skipped " test ":" substr($0, 9) }
        match($0, /skipped .*[\047"]$/) { print "Skipped " test " " name ": " substr($0, RSTART + 8) }' \
        "$1/Testing/Temporary/LastTest.log"
}

# run_tests PRESET [CTEST OPTIONS...], side by side.
run_tests() { ctest -j "${CTEST_PARALLEL_LEVEL:-$(job_count)}" --preset "$@"; }

# build PRESET [CMAKE OPTIONS...], with progress on stderr.
build() {
    cmake --preset "$@" --log-level=WARNING >/dev/null
    cmake --build --preset "$1" -j "$(job_count)" >&2
}
