#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  FL_MASK_JAVA,
  FL_MASK_GROOVY,
  FL_MASK_KOTLIN,
  FL_MASK_JAVASCRIPT,
  FL_MASK_PYTHON,
  FL_MASK_C_SHARP,
} FlMaskLanguage;

/* A copy of source, whose lines end in "\n", in which comments and what is within strings are
 * spaces. Every byte keeps its place, and a literal has a " at each end. It accepts any text. */
char *fl_mask_code (const char *text, FlMaskLanguage language);

G_END_DECLS
