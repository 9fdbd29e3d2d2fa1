/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "canvas/fl-theme.h"

/* The parts of a figure that its author can hide. No figure has all of them. */
typedef enum
{
  FL_PART_LEGEND,
  FL_PART_NOTES,
  FL_PART_SUMMARY,
  FL_PART_GRID,
  FL_PART_NAMES,
  FL_PART_TOTALS,
  FL_PART_DATES,
  FL_PART_PATTERNS,
  FL_PART_SOURCE,
  FL_PART_SCORES,
  FL_PART_RANKS,
  FL_PART_SLOPES,
  FL_N_PARTS,
} FlPart;

/* The colours that an author can replace: those of the series, in the order of FlSeries, and the
 * one at the top of a heatmap's scale. */
#define FL_COLOR_HEAT FL_N_SERIES_COLORS
#define FL_N_COLORS (FL_COLOR_HEAT + 1)

/* The names are for options. The titles are for people, and are not yet translated. */
extern const char *const fl_part_names[];
extern const char *const fl_part_titles[];
extern const char *const fl_color_names[];
extern const char *const fl_color_titles[];

/* What an author has changed in a figure. All zeros is no change. It borrows its strings. */
struct _FlRestyling
{
  const char *title;
  const char *const *labels;   /* each is OLD=NEW */
  FlColor colors[FL_N_COLORS]; /* one with an alpha of 0 is not replaced */
  guint hidden;                /* the bit 1 << FlPart for each */
};

/* Whether it changes no label, no colour and no part. */
gboolean fl_restyling_is_plain (const FlRestyling *self);

/* Reads NAME=COLOUR into the colours of @self. */
gboolean fl_restyling_parse_color (FlRestyling *self, const char *text, GError **error);

/* Returns the length of OLD in OLD=NEW, or 0 if @label does not have that form. An equals sign
 * after a space, as in "n = 12", belongs to OLD. */
gsize fl_label_measure_old (const char *label);

/* Returns @text with NEW wherever an OLD stands in it as whole words, or NULL if none does. */
char *fl_restyling_relabel (const FlRestyling *self, const char *text);

/* What a figure has that its author could change. */
typedef struct
{
  char *title;
  GPtrArray *texts;            /* (element-type utf8): each once, in the order of drawing */
  FlColor colors[FL_N_COLORS]; /* the alpha is 0 for one that the figure does not use */
  guint parts;                 /* the bit 1 << FlPart for each */

  GHashTable *seen; /* the set of the texts */
} FlFigureInventory;

FlFigureInventory *fl_figure_inventory_new (void);
void fl_figure_inventory_free (FlFigureInventory *self);

/* Adds @text if it has a letter. */
void fl_figure_inventory_add_text (FlFigureInventory *self, const char *text);

/* Adds @color if it is one of those in @theme that can be replaced. */
void fl_figure_inventory_add_color (FlFigureInventory *self, const FlTheme *theme, FlColor color);

/* Fails if @restyling changes something that the figure does not have. The message starts with the
 * option at fault. */
gboolean fl_figure_inventory_check (const FlFigureInventory *self,
                                    const FlRestyling *restyling,
                                    GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlFigureInventory, fl_figure_inventory_free)
