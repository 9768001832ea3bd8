#!/bin/sh
# Lets programs that answer as testlib's do stand as the format's output validator.
here=$(dirname "$0")
input=$1 answer=$2 feedback=$3
output=$feedback/output.txt
log=$feedback/judgemessage.txt

# Returns if the program accepted; otherwise exits with the format's code for its ruling.
rule() {
  share=$(sed -n '1s/^partially correct (\([0-9]*\)).*/\1/p' "$log")
  if [ -n "$share" ]; then
    awk "BEGIN { print $share / 100 }" > "$feedback/score_multiplier.txt"
    exit 42
  fi
  case $1 in
    0) ;;
    @WRONG@) exit 43 ;;
    7)
      awk '$1 == "points" { print $2 / @SCALE@; exit }' "$log" > "$feedback/@SCORE@"
      exit 42
      ;;
    *) exit 1 ;;
  esac
}

