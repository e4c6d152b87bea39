# Sourced by the other scripts: the Debian packages that each job needs, and how to get them.

build_packages=(
    g++ cmake ninja-build pkg-config python3-glad fonts-inter
    libcli11-dev libegl-dev libfmt-dev libgl-dev libglfw3-dev libglm-dev libimgui-dev libmpfr-dev
    libopengl-dev libstb-dev libtomlplusplus-dev nlohmann-json3-dev
    ocl-icd-opencl-dev opencl-clhpp-headers libisal-dev zlib1g-dev
    libgl1-mesa-dri pocl-opencl-icd
)
# The File menu's dialog, for a desktop that has none.
desktop_packages=(zenity)
test_packages=(
    libgmock-dev libgtest-dev libmpfrc++-dev librapidcheck-dev libspng-dev libx11-dev
    ffmpeg locales mesa-opencl-icd openbox x11-utils x11-xkb-utils xauth xclip xdotool xvfb
)

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt-get, so nothing is installed. On Debian this needs: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing with apt-get: ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Debian 12 keeps Dear ImGui's backends under /usr/share/doc, which slim images leave out.
unpack_imgui_backends() {
    local backend=usr/share/doc/libimgui-dev/examples/backends/imgui_impl_glfw.cpp
    if [ -e "/$backend" ] || [ -e "build/imgui/$backend" ] ||
        ! dpkg -L libimgui-dev 2>/dev/null | grep -q "$backend"; then
        return
    fi
    echo "Unpacking libimgui-dev into build/imgui, as this system drops its backends" >&2
    as_root apt-get update -qq >&2
    mkdir -p build/imgui
    (cd build/imgui && apt-get download -qq libimgui-dev && dpkg-deb -x libimgui-dev_*.deb .) >&2
}

# build PRESET FOLDER [TARGET], from the top of the checkout.
build() {
    unpack_imgui_backends
    cmake --preset "$1" --log-level=WARNING >/dev/null
    cmake --build "$2" --parallel "$(nproc)" --target "${3:-all}" >&2
}
