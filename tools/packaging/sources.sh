# shellcheck shell=bash
# Debian's source packages: those of ENet, Dear ImGui and libxls for every build, and all for the builds that link
# every library statically. Source it from the project's root.
if declare -F unpack_sources >/dev/null; then return; fi

# Each is NAME=PACKAGE/SUITE, where NAME is what external/ calls it.
readonly source_packages=(
    cli11=cli11/bookworm doctest=doctest/bookworm enet=enet/trixie fmt=fmtlib/bookworm freetype=freetype/bookworm
    glfw=glfw3/bookworm highway=highway/bookworm imgui=imgui/forky json=nlohmann-json3/bookworm
    libarchive=libarchive/bookworm lemon=liblemon/bookworm mbedtls=mbedtls/bookworm md4c=md4c/bookworm
    pugixml=pugixml/bookworm qrcodegen=qr-code-generator/bookworm readxl=r-cran-readxl/trixie rtaudio=rtaudio/bookworm
    spdlog=spdlog/bookworm sqlitecpp=sqlitecpp/bookworm utf8proc=utf8proc/bookworm zlib=zlib/bookworm
)
# These are unpacked without Debian's patches, which we do not need and not every mirror has.
readonly unpatched_sources=" md4c qrcodegen "

# shellcheck disable=SC2034 # for tools/setup.sh
readonly source_tools=(dpkg-dev xz-utils debian-archive-keyring)

# The Debian mirror that this machine uses, unless DEBIAN_MIRROR names another.
debian_mirror() {
    # shellcheck disable=SC2016 # apt fills it in
    local mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
    [[ -n $mirror ]] || { echo "apt knows no Debian mirror. Run apt-get update, or set DEBIAN_MIRROR." >&2 && return 1; }
    echo "$mirror"
}

readonly apt_state=$PWD/build/sources/.apt

# apt-get with lists of its own, so that it needs no root and the system's stay as they are.
apt_for_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$apt_state/sources.list" -o Dir::Etc::SourceParts="$apt_state/none" \
        -o Dir::State::Lists="$apt_state/lists" -o Dir::Cache="$apt_state" -o APT::Sandbox::User="$(id -un)" "$@"
}

# update_source_lists SUITE...
update_source_lists() {
    local mirror suite
    mirror=$(debian_mirror) || return
    mkdir -p "$apt_state"/{none,lists/partial}
    for suite in "$@"; do
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
    done | sort -u >"$apt_state/sources.list"
    apt_for_sources update
}

# unpack_source NAME PACKAGE/SUITE. The folder appears only once it is complete.
unpack_source() {
    local name=$1 package=$2 download=build/sources/.download
    echo "Unpacking the source of $name" >&2
    rm -rf $download && mkdir -p $download
    if [[ $unpatched_sources == *" $name "* ]]; then
        (cd $download && apt_for_sources source --only-source --tar-only "$package") &&
            tar -xf $download/*.orig.tar.* --one-top-level=$download/source --strip-components=1
    else
        # apt checks the files against the archive's signed index, so dpkg-source need not.
        (cd $download && apt_for_sources source --only-source --download-only "$package") &&
            dpkg-source -q --no-check -x $download/*.dsc $download/source
    fi || return
    mv $download/source "build/sources/$name" && rm -rf $download
}

# unpack_matching PATTERN: puts each library whose name matches, and which is missing, in build/sources/NAME.
unpack_matching() {
    local entry missing=()
    for entry in "${source_packages[@]}"; do
        if [[ ${entry%%=*} =~ $1 && ! -d build/sources/${entry%%=*} ]]; then missing+=("$entry"); fi
    done
    ((${#missing[@]} > 0)) || return 0
    update_source_lists "${missing[@]##*/}" || return
    for entry in "${missing[@]}"; do unpack_source "${entry%%=*}" "${entry#*=}" || return; done
}

# Every library. It needs source_tools and Boost's headers.
unpack_sources() {
    unpack_matching .
    # We use only Boost's headers, which are the same for every system and a twentieth of its source.
    mkdir -p build/sources/boost
    ln -sfn /usr/include/boost build/sources/boost/boost
    ln -sfn "/usr/share/doc/$(dpkg-query -S /usr/include/boost/version.hpp | cut -d: -f1)/copyright" \
        build/sources/boost/copyright
}
