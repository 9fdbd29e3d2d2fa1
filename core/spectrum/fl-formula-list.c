#include "spectrum/fl-formula-list.h"

#define NAISH "Naish, Lee and Ramamohanarao 2011"
#define YOO "Yoo 2012"
#define WONG "Wong, Qi, Zhao and Cai 2007"
#define DSTAR "Wong, Debroy, Gao and Li 2014"
#define ABREU "Abreu, Zoeteweij and van Gemund 2006"

#define CROSS "(ef * np - nf * ep)"
#define MARGINS "((ef + ep) * (np + nf) * (ef + nf) * (ep + np))"
#define SCOTT "(4 * ef * np - 4 * nf * ep - (nf - ep)^2)"
#define OP2 "ef - ep / (ep + np + 1)"

const FlFormulaDefinition fl_formula_definitions[] = {
  { "ochiai", "Ochiai", "ef / sqrt((ef + nf) * (ef + ep))", ABREU },
  { "tarantula", "Tarantula", "(ef / (ef + nf)) / (ef / (ef + nf) + ep / (ep + np))",
    "Jones and Harrold 2005" },
  { "dstar", "DStar", "ef^2 / (ep + nf)", DSTAR },
  { "barinel", "Barinel", "ef / (ef + ep)", "Abreu, Zoeteweij and van Gemund 2009",
    "if(ef + ep > 0, (ep / (ef + ep))^ep * (1 - ep / (ef + ep))^11, 0)" },
  { "ample", "AMPLE", "abs(ef / (ef + nf) - ep / (ep + np))", "Dallmeier, Lindig and Zeller 2005" },
  { "ample2", "AMPLE2", "ef / (ef + nf) - ep / (ep + np)", NAISH },
  { "anderberg", "Anderberg", "ef / (ef + 2 * (nf + ep))", NAISH },
  { "arithmeticmean", "Arithmetic mean",
    "2 * " CROSS " / ((ef + ep) * (np + nf) + (ef + nf) * (ep + np))", NAISH },
  { "binary", "Binary", "if(nf > 0, 0, 1)", NAISH },
  { "cbiinc", "CBI increase", "ef / (ef + ep) - (ef + nf) / (ef + nf + ep + np)", NAISH },
  { "cohen", "Cohen", "2 * " CROSS " / ((ef + ep) * (np + ep) + (ef + nf) * (nf + np))", NAISH },
  { "crosstab", "Crosstab", CROSS " * abs" CROSS " / " MARGINS, "Wong, Wei, Qi and Zhao 2008" },
  { "dice", "Dice", "2 * ef / (ef + nf + ep)", NAISH },
  { "dstar3", "DStar³", "ef^3 / (ep + nf)", DSTAR },
  { "euclid", "Euclid", "sqrt(ef + np)", NAISH },
  { "fleiss", "Fleiss", SCOTT " / ((2 * ef + nf + ep) + (2 * np + nf + ep))", NAISH },
  { "geometricmean", "Geometric mean", CROSS " / sqrt" MARGINS, NAISH },
  { "goodman", "Goodman", "(2 * ef - nf - ep) / (2 * ef + nf + ep)", NAISH },
  { "gp02", "GP02", "2 * (ef + sqrt(np)) + sqrt(ep)", YOO },
  { "gp03", "GP03", "sqrt(abs(ef^2 - sqrt(ep)))", YOO },
  { "gp13", "GP13", "ef + ef / (2 * ep + ef)", YOO },
  { "gp19", "GP19", "ef * sqrt(abs(ep - ef + nf - np))", YOO },
  { "hamann", "Hamann", "(ef + np - nf - ep) / (ef + nf + ep + np)", NAISH },
  { "hamming", "Hamming", "ef + np", NAISH },
  { "harmonicmean", "Harmonic mean",
    CROSS " * ((ef + ep) * (np + nf) + (ef + nf) * (ep + np)) / " MARGINS, NAISH },
  { "ideal", "Ideal", "if(nf > 0, 0, ef / (ef + ep))", "GZoltar" },
  { "jaccard", "Jaccard", "ef / (ef + nf + ep)", ABREU },
  { "kulczynski1", "Kulczynski1", "ef / (nf + ep)", NAISH },
  { "kulczynski2", "Kulczynski2", "(ef / (ef + nf) + ef / (ef + ep)) / 2", NAISH },
  { "m1", "M1", "(ef + np) / (nf + ep)", NAISH },
  { "m2", "M2", "ef / (ef + np + 2 * (nf + ep))", NAISH },
  { "naish1", "Naish1", "if(nf > 0, -1, np)", NAISH },
  { "naish2", "Naish2", OP2, NAISH },
  { "ochiai2", "Ochiai2", "ef * np / sqrt" MARGINS, NAISH },
  { "opt", "Opt", OP2, "GZoltar" },
  { "overlap", "Overlap", "ef / min(ef, min(nf, ep))", NAISH },
  { "rogerstanimoto", "Rogers–Tanimoto", "(ef + np) / (ef + np + 2 * (nf + ep))", NAISH },
  { "rogot1", "Rogot1", "(ef / (2 * ef + nf + ep) + np / (2 * np + nf + ep)) / 2", NAISH },
  { "rogot2", "Rogot2", "(ef / (ef + ep) + ef / (ef + nf) + np / (np + ep) + np / (np + nf)) / 4",
    NAISH },
  { "russelrao", "Russell–Rao", "ef / (ef + nf + ep + np)", NAISH },
  { "sbi", "SBI", "ef / (ef + ep)", "Liblit, Naik, Zheng, Aiken and Jordan 2005",
    "ef / (ef + nf)" },
  { "scott", "Scott", SCOTT " / ((2 * ef + nf + ep) * (2 * np + nf + ep))", NAISH },
  { "simplematching", "Simple matching", "(ef + np) / (ef + nf + ep + np)", NAISH },
  { "sokal", "Sokal", "2 * (ef + np) / (2 * (ef + np) + nf + ep)", NAISH },
  { "sorensendice", "Sørensen–Dice", "2 * ef / (2 * ef + nf + ep)", NAISH },
  { "wong1", "Wong1", "ef", WONG },
  { "wong2", "Wong2", "ef - ep", WONG },
  { "wong3", "Wong3",
    "ef - if(ep <= 2, ep, if(ep <= 10, 2 + 0.1 * (ep - 2), 2.8 + 0.001 * (ep - 10)))", WONG },
  { "zoltar", "Zoltar", "ef / (ef + nf + ep + 10000 * nf * ep / ef)", NAISH },
  { NULL },
};
