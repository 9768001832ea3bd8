#!/bin/sh
# Lets programs that answer as testlib's do stand as the format's output validator.
here=$(dirname "$0")
input=$1 answer=$2 feedback=$3
shift 3
output=$feedback/output.txt
log=$feedback/judgemessage.txt

# Returns if the program accepted; otherwise exits with the format's code for its ruling.
rule() {
  share=$(sed -n 's/^partially correct (\([0-9][0-9]*\)).*/\1/p' "$log" | tail -n 1)
  if [ -n "$share" ] && { [ "$1" -eq "$share" ] || [ "$1" -eq $((share + 50)) ]; }; then
    awk "BEGIN { print $share / 100 }" > "$feedback/score_multiplier.txt"
    exit 42
  fi
  case $1 in
    0) ;;
    @WRONG@) exit 43 ;;
    7)
      awk '$1 == "points" { points = $2 } END { print points / @SCALE@ }' "$log" > "$feedback/@SCORE@"
      exit 42
      ;;
    *) exit 1 ;;
  esac
}

