/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "exhibits/fl-exhibit.h"
#include "fl-controls.h"
#include "fl-notice.h"
#include "fl-template.h"
#include "model/fl-session.h"

/* What a page shows. Its properties "loaded-study", "case", "comparison" and "choices" set these
 * fields. A page's template binds those that the page uses to the session, and the rest are NULL.
 */
#define FL_TYPE_PAGE_INPUTS (fl_page_inputs_get_type ())
G_DECLARE_FINAL_TYPE (FlPageInputs, fl_page_inputs, FL, PAGE_INPUTS, GObject)

struct _FlPageInputs
{
  GObject parent_instance;

  FlLoadedStudy *loaded;
  FlCase *bug_case;
  FlComparison *comparison;
  FlChoices *choices;
};

/* One page of the window, with the properties "session", "inputs" and "narrow", which says that the
 * window is too narrow for panes side by side. When an input changes, the page is refreshed, but
 * not before it is shown. */
#define FL_TYPE_PAGE (fl_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (FlPage, fl_page, FL, PAGE, AdwBin)

struct _FlPageClass
{
  AdwBinClass parent_class;

  /* Shows the page's inputs. */
  void (*refresh) (FlPage *self, const FlPageInputs *inputs);

  /* A page of one bug has this instead. @shown lives until the next call has returned. With
   * @same_bug, the page should keep the user's place. */
  void (*show_case) (FlPage *self, FlCase *shown, gboolean same_bug);

  /* These two may be NULL. Exporting returns FALSE if there is nothing to export. */
  gboolean (*export) (FlPage *self);
  void (*find) (FlPage *self);
};

FlPage *fl_page_new (GType type, FlSession *session);

/* Refreshes the page now if it is shown, and otherwise when it is next shown. */
void fl_page_refresh (FlPage *self);

FlSession *fl_page_get_session (FlPage *self);
const FlPageInputs *fl_page_get_inputs (FlPage *self);

/* Returns the case that was last given to show_case(). */
FlCase *fl_page_get_case (FlPage *self);

/* Calls @func after the next frame is drawn, unless the page is refreshed first. It is for work
 * that would make that frame late. */
void fl_page_defer (FlPage *self, void (*func) (FlPage *self));

/* How a page computes a result in a thread, and then shows it. */
typedef struct
{
  /* It may return a result even if it sets @error. */
  gpointer (*compute) (const FlPageInputs *inputs,
                       gconstpointer argument,
                       GCancellable *cancellable,
                       GError **error);

  /* Takes over @result, which may be NULL. */
  void (*show) (FlPage *self, gpointer result, const GError *error);

  /* Frees a result that is never shown. */
  GDestroyNotify free_result;
} FlComputation;

/* Starts a computation on the page's inputs. It is cancelled if they change, if another is started
 * or if the page goes. @argument is never freed, so it is a number or points to a constant. */
void fl_page_compute (FlPage *self, const FlComputation *computation, gconstpointer argument);

/* Makes a figure or a table of the whole study, or fails with the message that `export` gives. */
FlExhibit fl_page_inputs_make_exhibit (const FlPageInputs *self,
                                       const FlExhibitKind *kind,
                                       GCancellable *cancellable,
                                       GError **error);

/* The same for a table, in the form that FlComputation takes. @kind is an FlExhibitKind. */
gpointer fl_page_inputs_tabulate (const FlPageInputs *self,
                                  gconstpointer kind,
                                  GCancellable *cancellable,
                                  GError **error);
