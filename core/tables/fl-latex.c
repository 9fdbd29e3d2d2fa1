/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tables/fl-latex.h"

/* A word of more bytes than this may be broken: at a joint, or else anywhere after a few. */
#define LONGEST_WORD 14
#define LONGEST_RUN 6

static const char *const commands[128] = {
  ['\\'] = "\\textbackslash{}",
  ['~'] = "\\textasciitilde{}",
  ['^'] = "\\textasciicircum{}",
  ['<'] = "\\textless{}",
  ['>'] = "\\textgreater{}",
  ['|'] = "\\textbar{}",
  ['`'] = "\\textasciigrave{}",
  ['"'] = "\\texttt{\\char34}",
  /* After a row's \\ these two would be taken for its argument. */
  ['['] = "{[}",
  ['*'] = "{*}",
};

/* Whether pdfLaTeX prints @character without a package, in both the OT1 and T1 encodings. */
static gboolean
is_native (gunichar character)
{
  gunichar letter, accent;

  return g_utf8_strchr ("ßæÆøØœŒłŁı¡¿£§©®°±µ¶·×÷²³¹¼½¾€‘’“”–—…→←•\u00a0", -1, character) != NULL
         || (character < 0x180 && g_unichar_decompose (character, &letter, &accent) && letter < 0x80
             && accent != 0x328);
}

/* Returns a look-alike from the math fonts that pdfLaTeX can print, or NULL. */
static const char *
find_stand_in (gunichar character)
{
  switch (character)
    {
    case 0xab:
      return "\\raisebox{.2ex}{$\\scriptscriptstyle\\ll$}";
    case 0xbb:
      return "\\raisebox{.2ex}{$\\scriptscriptstyle\\gg$}";
    case 0x221a:
      return "$\\surd$";
    default:
      return NULL;
    }
}

static void
append_foreign (GString *out, gunichar character)
{
  const char *stand_in = find_stand_in (character);

  if (is_native (character))
    {
      g_string_append_unichar (out, character);
      return;
    }

  g_string_append_unichar (g_string_append (out, "{\\ifdefined\\Umathchar{}"), character);
  if (stand_in != NULL)
    g_string_append_printf (out, "\\else%s\\fi}", stand_in);
  else
    g_string_append_printf (out, "\\else[U+%04X]\\fi}", character);
}

/* Whether a new part of a name such as org.example.Parser::readsAll starts at @p, which must not be
 * the start of the text. */
static gboolean
is_joint (const char *p)
{
  return (strchr ("./:_;,($#", p[-1]) != NULL && g_ascii_isalpha (*p))
         || (g_ascii_islower (p[-1]) && g_ascii_isupper (*p));
}

void
fl_latex_escape (GString *out, const char *text, gboolean breakable)
{
  gboolean is_long = FALSE;
  guint run = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar character = g_utf8_get_char (p);

      if (p == text || p[-1] == ' ')
        is_long = breakable && strcspn (p, " ") > LONGEST_WORD;

      run = *p == ' ' ? 0 : run + 1;
      if (is_long && run > 2 && is_joint (p))
        {
          g_string_append (out, "\\allowbreak{}");
          run = 1;
        }
      else if (breakable && run > 1
               && ((is_long && run > LONGEST_RUN) || (character >= 0x80 && !is_native (character))))
        g_string_append (out, "\\penalty500{}");

      if (g_unichar_iscntrl (character))
        g_string_append_c (out, ' ');
      else if (character >= G_N_ELEMENTS (commands))
        append_foreign (out, character);
      else if (commands[character] != NULL)
        g_string_append (out, commands[character]);
      else if (strchr ("#$%&_{}", *p) != NULL)
        g_string_append_printf (out, "\\%c", *p);
      else if (strchr ("-',", *p) != NULL && p[1] == *p)
        g_string_append_printf (out, "%c{}", *p);
      else
        g_string_append_c (out, *p);
    }
}

static double
estimate_character (gunichar character)
{
  if (character >= 0x80)
    return is_native (character) || find_stand_in (character) != NULL ? 0.6 : 4.2;
  if (strchr (" .,:;'!|ijlI()[]ft/r-", (int) character) != NULL)
    return 0.31;
  if (strchr ("mwMW%@", (int) character) != NULL)
    return 0.83;

  return g_ascii_isupper (character) ? 0.68 : 0.5;
}

double
fl_latex_estimate_width (const char *text)
{
  double width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    width += estimate_character (g_utf8_get_char (p));

  return width;
}
