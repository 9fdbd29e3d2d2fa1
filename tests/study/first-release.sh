#!/bin/sh
# Follows the manual of commit e945bb8, whose scripts must keep working. The folder "old" has a study
# that this commit wrote. Never bring this script up to date.
#
# SPDX-License-Identifier: GPL-3.0-or-later
set -eu

# expect COLUMNS COMMAND… checks that the command's table still begins with these columns.
expect() {
  columns=$1
  shift
  faultline-cli "$@" --format csv >table.csv
  if ! head -n 1 table.csv | grep -q "^$columns" || [ "$(wc -l <table.csv)" -lt 2 ]; then
    echo "$* printed: $(cat table.csv)" >&2
    exit 1
  fi
}

faultline-cli example example
faultline-cli add study --bug Pantry-3 --repo example/pantry.git --fix 63f5fda8 \
  --reported 2023-05-17T16:03Z --resolved 2023-08-06T09:12Z --test WordingTest::formatsDurations
faultline-cli mine study
expect time,event,test,commit,summary timeline study --bug Pantry-3
expect bug,version,status,commit,tests,failing,unrelated,flaky,triggers collect study
faultline-cli report study -o paper
test -s paper/report.tex

for study in study old; do
  expect rank,file,line,name,score,ef,ep,nf,np rank $study --bug Pantry-3 --version vd4j --top 4
  grep -q '^4,.*Wording.java,10,' table.csv
  expect test,outcome,elements tests $study --bug Pantry-3 --version vd4j
  expect bug,version,formula,tests,failing,elements compare $study --per-bug --formula ochiai
  grep -q '^Pantry-3,vd4j,ochiai,21,1,105,' table.csv
  expect group,formula,version,bugs,top1,top3,top5,mfr,mar compare $study --version vd4j
  expect bug,reported,resolved,fix,tests,patterns bugs $study
  expect bug,test,pattern,strict_pattern,knowledge patterns $study
  expect bug,test,knowledge,reason,commit knowledge $study
  expect bug,version,file,line,kind faults $study --bug Pantry-3
  faultline-cli convert $study --bug Pantry-3 --version vd4j --to tcm -o $study.tcm
  faultline-cli export $study timeline --bug Pantry-3 --preset acm-single -o $study.pdf
  faultline-cli export $study table-3 -o $study.tex
done

expect bug,test,rater,category labels old
expect suite,mutants,killed,sbfl_score scores old
expect case,relation,weight,percent regressions old
