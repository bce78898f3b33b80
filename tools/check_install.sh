#!/bin/sh
# Install printkit outside the checkout, from a wheel and from a git URL, and try the starters and the page.
# Both come from the last commit. Usage: tools/check_install.sh PYTHON, where PYTHON has build and uv.
set -eu
python=$1
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export PRINTKIT_OFFLINE=1 PRINTKIT_HOME="$work/home"

mkdir source
git -C "$checkout" archive HEAD | tar -x -C source
"$python" -m build --outdir dist source >build.log 2>&1 || { cat build.log; exit 1; }

# The wheel gets the oldest versions that pyproject.toml allows, and the git URL the newest.
"$python" -m uv pip compile --quiet --resolution lowest-direct --no-header source/pyproject.toml >oldest.txt
: >newest.txt

for versions in oldest newest; do
    source=$([ $versions = oldest ] && echo dist/*.whl || echo "git+file://$checkout")
    rm -rf venv output my-kit ./*.json
    "$python" -m venv venv
    venv/bin/python -m pip install --quiet --constraint $versions.txt "$source"
    for starter in tactics zones war allegiances emperor star two-headed-giant commander magic tournament; do
        venv/bin/printkit build "$starter" 2>build.log || { cat build.log; exit 1; }
        test -s "output/$starter/rules.pdf"
    done
    venv/bin/printkit build playtest 2>build.log || { cat build.log; exit 1; }
    venv/bin/python "$checkout/tools/check_page.py"
    echo "Installed from $source with the $versions versions, built every starter, and opened the page."
done
