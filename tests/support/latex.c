/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "latex.h"

#include "programs.h"

const char *
typeset_file (const char *folder, const char *stem)
{
  Outcome outcome = run ("env -C %s pdflatex -halt-on-error -interaction=nonstopmode %s.tex",
                         folder, stem);

  if (outcome.status != 0 || strstr (outcome.out, "Overfull") != NULL
      || strstr (outcome.out, "too large") != NULL)
    g_error ("%s", outcome.out);

  return run ("pdftotext -layout %s/%s.pdf -", folder, stem).out;
}

const char *
typeset (const char *folder, const char *document_class, const char *body)
{
  write_file (text_printf ("%s/paper.tex", folder),
              text_printf ("\\documentclass%s\n\\usepackage{booktabs,graphicx}\n\\begin{document}"
                           "\n%s\n\\end{document}\n",
                           document_class, body));

  return typeset_file (folder, "paper");
}
