#!/bin/sh
# Install printkit outside the checkout, from a wheel and from a git URL, and try the starters and the page.
# Both come from the last commit. Usage: tools/check_install.sh PYTHON, where PYTHON has the "build" package.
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

for source in dist/*.whl "git+file://$checkout"; do
    rm -rf venv output my-kit
    "$python" -m venv venv
    venv/bin/python -m pip install --quiet "$source"
    for starter in tactics zones war allegiances emperor star two-headed-giant commander magic tournament; do
        venv/bin/printkit build "$starter" 2>build.log || { cat build.log; exit 1; }
        test -s "output/$starter/rules.pdf"
    done
    venv/bin/python "$checkout/tools/check_page.py"
    echo "Installed from $source, built every starter, and opened the page."
done
