/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-warm-up.h"

#include <gtksourceview/gtksource.h>

#include "fl-bug-list.h"
#include "fl-file-picker.h"
#include "fl-heat-pane.h"
#include "fl-view-options-button.h"
#include "pages/fl-bug-heading.h"
#include "pages/fl-ranking-pane.h"

gboolean
fl_warm_up_step (void)
{
  static GType (*const types[]) (
      void) = { fl_bug_list_get_type,    fl_bug_heading_get_type, fl_view_options_button_get_type,
                adw_flap_get_type,       fl_heat_pane_get_type,   fl_file_picker_get_type,
                fl_ranking_pane_get_type };
  static guint n_done;

  if (n_done > G_N_ELEMENTS (types))
    return FALSE;

  /* Guessing any file's language makes GtkSourceView read the list of all that it knows. */
  if (n_done < G_N_ELEMENTS (types))
    g_object_unref (g_object_ref_sink (g_object_new (types[n_done](), NULL)));
  else
    gtk_source_language_manager_guess_language (gtk_source_language_manager_get_default (),
                                                "A.java", NULL);
  n_done++;

  return TRUE;
}
