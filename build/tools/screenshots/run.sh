#!/usr/bin/env bash
# The tools of the screenshot reader, on Debian 12. Usage: build/tools/screenshots/run.sh COMMAND
#   fit STYLES ROUNDS                     writes assets/estimates/marks.bin; it was made with 32000 6
#   draw COUNT SEED FOLDER [SKIN...]      writes screenshots and their positions
#   score-drawn COUNT SEED [SKIN...]      reads such screenshots, and fails below 95% wholly right
#   score FOLDER...                       the same for each PROGRAM-N.png with its PROGRAM-N.txt
#   time FILE                             the seconds that reading a PNG file's pixels takes
set -euo pipefail
cd "$(dirname "$0")/../../.."

.ci/tools fonts-{3270,adf-gillius,b612,cabin,cantarell,clear-sans,comfortaa,comic-neue,crosextra-carlito} \
    fonts-{dejavu,dosis,firacode,freefont-ttf,go,inter,jetbrains-mono,jura,karla,lato,league-mono} \
    fonts-{league-spartan,liberation2,manrope,mononoki,open-sans,oxygen,paratype,play,quicksand} \
    fonts-{roboto-slab,roboto-unhinted,sil-andika,terminus,tuffy}
cargo run --quiet --release --example screenshots --manifest-path build/tools/screenshots/Cargo.toml \
    --target-dir target/peers -- "$@"
