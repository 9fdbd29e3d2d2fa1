#pragma once

#include <gtk/gtk.h>

#include "model/fl-suspect.h"

G_BEGIN_DECLS

/* Why an element has its rank: its counts, the formula worked out, and the tests that ran it. */
#define FL_TYPE_SUSPECT_CARD (fl_suspect_card_get_type ())
G_DECLARE_FINAL_TYPE (FlSuspectCard, fl_suspect_card, FL, SUSPECT_CARD, GtkBox)

/* NULL is for a line that is not executable. */
void fl_suspect_card_set_suspect (FlSuspectCard *self, FlSuspect *suspect);

G_END_DECLS
