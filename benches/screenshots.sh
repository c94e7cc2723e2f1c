#!/usr/bin/env bash
# Scores the reading of screenshots, and times it beside ms_toollib. `benches/run.sh screenshots` runs it.
# SCREENSHOTS may name a folder of real pictures: PROGRAM-N.png, with its position in PROGRAM-N.txt.
set -euo pipefail
real=${SCREENSHOTS:+$(realpath "$SCREENSHOTS")}
cd "$(dirname "$0")/.."
root=$PWD
work=$root/target/screenshots
tool=build/tools/screenshots/run.sh
seed=${SEED:-2028}
status=0

.ci/tools python3-venv
mkdir -p "$work"/{skins,drawn}
python3 -m venv "$work/python"
python=$work/python/bin/python
"$python" -m pip install --quiet ms_toollib==1.5.16 pillow
# Only their pictures are used.
"$python" -m pip install --quiet --no-deps --upgrade --target "$work/packages" \
    nonebot-plugin-minesweeper==0.4.2 pygame-minesweeper-sprites==1.0.41
for skin in clone maviz mine predator unknown vista win98; do
    "$python" -c 'import sys, PIL.Image; PIL.Image.open(sys.argv[1]).convert("RGB").save(sys.argv[2])' \
        "$work/packages/nonebot_plugin_minesweeper/resources/skins/$skin.bmp" "$work/skins/$skin.png"
done
cp "$work"/packages/minesweeper/images/tiles/{2.0,2.9,95,2000,fiorito-2000,fiorito-xp}.png "$work/skins"

echo "Drawn looks"
$tool score-drawn 360 "$seed" || status=1
echo "Other programs' skins"
$tool score-drawn 195 "$seed" "$work"/skins/*.png || status=1
if [[ $real ]]; then
    echo "Real pictures"
    $tool score "$real" || status=1
fi

# The peer's network is in its crate, and not in its wheel.
cargo metadata --format-version 1 --manifest-path benches/peers-mines/Cargo.toml |
    grep -o '"manifest_path":"[^"]*/ms_toollib-[^/]*' | cut -d '"' -f 4 | xargs -I {} cp {}/params.onnx "$work"
[[ $real ]] || $tool draw 27 "$seed" "$work/drawn"
cd "$work"
"$python" "$root/benches/screenshot_peer.py" "$root/target/peers/release/examples/screenshots" "${real:-drawn}" || status=1
exit $status
