/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-pages.h"

#include <glib/gi18n.h>

#include "analysis/fl-summary.h"
#include "base/fl-text.h"
#include "edits/fl-example.h"
#include "fl-style.h"
#include "fl-table-view.h"
#include "fl-window.h"
#include "pages/fl-chart-card.h"
#include "pages/fl-option-pickers.h"

#define NARROWEST 600

/* The page has a chart for each registered figure of the bugs' histories or of their comparison. */
typedef struct
{
  const FlExhibitKind *kind;
  FlFigure *figure; /* NULL if the study has nothing to draw */
} Chart;

typedef struct
{
  gboolean with_history;
  GArray *charts;   /* (element-type Chart) */
  FlTable *table;   /* the ranks in each version, or NULL */
  GError *no_ranks; /* why the ranks cannot be drawn, or NULL */
} Charts;

struct _FlOverviewPage
{
  FlPage parent_instance;

  FlLoadedStudy *charted; /* The charts of the history are of this study and this rule. */
  FlRule rule;
  GArray *pending;      /* the Chart that are still to be shown */
  gboolean is_laid_out; /* The first pending chart has been laid out. */
  FlTable *pending_table;
  gboolean has_new_ranks;
  guint tick;

  FlNotice *notice;
  GtkLabel *summary;
  GtkLabel *description;
  GtkWidget *next_step;
  GtkLabel *no_ranks;
  FlTableView *table;
  GtkWidget *ranks;
  FlChartCard *patterns;
  GtkWidget *histories;
  GtkListBox *warnings;
};

G_DEFINE_FINAL_TYPE (FlOverviewPage, fl_overview_page, FL_TYPE_PAGE)

static FlChartCard *
find_card (GtkWidget *box, const char *name)
{
  GtkWidget *child = gtk_widget_get_first_child (box);

  while (child != NULL && !g_str_equal (gtk_widget_get_name (child), name))
    child = gtk_widget_get_next_sibling (child);

  return FL_CHART_CARD (child);
}

/* A figure whose card is not in the template gets one at the end of its section. */
static FlChartCard *
get_card (FlOverviewPage *self, const FlExhibitKind *kind)
{
  GtkWidget *section = kind->source == FL_SOURCE_HISTORIES ? self->histories : self->ranks;
  FlChartCard *card = find_card (gtk_widget_get_parent (section), kind->name);

  if (card == NULL && find_card (section, kind->name) == NULL)
    gtk_box_append (GTK_BOX (section), g_object_new (FL_TYPE_CHART_CARD, "name", kind->name,
                                                     "title", _ (kind->title), NULL));

  return card != NULL ? card : find_card (section, kind->name);
}

static void
clear_chart (gpointer chart)
{
  g_clear_object (&((Chart *) chart)->figure);
}

static GArray *
new_chart_array (void)
{
  GArray *charts = g_array_new (FALSE, FALSE, sizeof (Chart));

  g_array_set_clear_func (charts, clear_chart);

  return charts;
}

static gpointer
make_charts (const FlPageInputs *inputs,
             gconstpointer with_history,
             GCancellable *cancellable,
             GError **error)
{
  Charts *made = g_new0 (Charts, 1);

  made->with_history = GPOINTER_TO_INT (with_history);
  made->charts = new_chart_array ();
  for (guint i = 0; fl_figures[i] != NULL; i++)
    {
      const FlExhibitKind *kind = fl_figures[i];
      GError **refusal = g_str_equal (kind->name, "ranks") ? &made->no_ranks : NULL;
      g_auto (FlExhibit) exhibit = { 0 };

      if (!(kind->source == FL_SOURCE_HISTORIES && made->with_history)
          && !(fl_exhibit_source_is_comparison (kind->source) && inputs->comparison != NULL))
        continue;

      exhibit = fl_page_inputs_make_exhibit (inputs, kind, cancellable, refusal);
      g_array_append_vals (made->charts, &(Chart){ kind, g_steal_pointer (&exhibit.figure) }, 1);
    }
  if (inputs->comparison != NULL)
    made->table = fl_page_inputs_tabulate (inputs, fl_exhibit_find ("overall", NULL), cancellable,
                                           NULL);

  return made;
}

static void
free_charts (Charts *self)
{
  g_array_unref (self->charts);
  g_clear_error (&self->no_ranks);
  g_clear_pointer (&self->table, fl_table_unref);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Charts, free_charts)

/* Each chart takes one frame to lay out its text, which is cached, and another to be drawn. The
 * table fills over several frames, so it comes after the charts. */
static gboolean
show_next_part (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  FlOverviewPage *self = FL_OVERVIEW_PAGE (widget);

  while (self->pending->len > 0)
    {
      Chart chart = g_array_index (self->pending, Chart, 0);
      FlTheme theme = fl_style_get_theme (widget);
      FlViewport viewport = { MAX (gtk_widget_get_width (self->ranks), NARROWEST), 1, 0,
                              FL_NO_REGION };

      self->is_laid_out = !self->is_laid_out && chart.figure != NULL;
      if (self->is_laid_out)
        fl_figure_measure (chart.figure, &theme, &viewport);
      else
        {
          fl_chart_card_set_figure (get_card (self, chart.kind), chart.figure);
          g_array_remove_index (self->pending, 0);
        }
      if (chart.figure != NULL)
        return G_SOURCE_CONTINUE;
    }

  if (self->has_new_ranks)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->table), self->pending_table != NULL);
      fl_table_view_take (self->table, g_steal_pointer (&self->pending_table));
      gtk_widget_set_sensitive (self->ranks, TRUE);
    }
  self->has_new_ranks = FALSE;
  self->tick = 0;

  return G_SOURCE_REMOVE;
}

/* Takes the figure of @chart, and drops any older figure of its kind that is still pending. */
static void
queue_chart (FlOverviewPage *self, Chart *chart)
{
  for (guint i = self->pending->len; i-- > 0;)
    if (g_array_index (self->pending, Chart, i).kind == chart->kind)
      g_array_remove_index (self->pending, i);

  g_array_append_val (self->pending, *chart);
  chart->figure = NULL;
  self->is_laid_out = FALSE;
}

/* The table is not shown without ranks, but its lead still says how many bugs were detected. */
static char *
explain_no_ranks (const Charts *made, FlTechnique *technique)
{
  GString *text = g_string_new (made->table != NULL ? fl_table_get_lead (made->table) : NULL);

  fl_text_add_sentence (text, "%s", made->no_ranks->message);
  if (fl_technique_get_basis (technique) != FL_BASIS_SOURCE)
    fl_text_add_sentence (text, _ ("Report Text, Stack Trace and imported rankings, in the formula "
                                   "menu, need no spectrum."));

  return g_string_free (text, FALSE);
}

static void
show_charts (FlPage *page, gpointer data, const GError *error)
{
  FlOverviewPage *self = FL_OVERVIEW_PAGE (page);
  const FlPageInputs *inputs = fl_page_get_inputs (page);
  g_autoptr (Charts) made = data;
  const char *obstacle = made->no_ranks != NULL ? made->no_ranks->message : NULL;
  g_autofree char *explanation = NULL;

  for (guint i = 0; i < made->charts->len; i++)
    queue_chart (self, &g_array_index (made->charts, Chart, i));
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), show_next_part, NULL, NULL);

  g_set_object (&self->charted, inputs->loaded);
  self->rule = inputs->choices->rule;
  if (made->with_history)
    gtk_widget_set_visible (self->next_step, !fl_summary_is_complete (inputs->loaded->timelines));
  if (inputs->comparison == NULL)
    return;

  if (obstacle != NULL)
    explanation = explain_no_ranks (made, inputs->choices->technique);
  fl_label_show_text (self->no_ranks, explanation);
  g_clear_pointer (&self->pending_table, fl_table_unref);
  self->pending_table = obstacle == NULL ? g_steal_pointer (&made->table) : NULL;
  self->has_new_ranks = TRUE;
}

static void
on_warning_activated (FlOverviewPage *self, GtkWidget *row)
{
  FlWarning warning = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "warning"));
  g_auto (GStrv) bugs = fl_summary_list_warned (
      fl_page_get_inputs (FL_PAGE (self))->loaded->timelines, warning);
  g_autofree char *name = fl_warnings_to_string (1U << warning);

  fl_window_list_bugs (fl_window_find (self), name, bugs);
}

static GtkWidget *
make_warning_row (const char *sentence, const char *count)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-top", 12, "margin-bottom", 12,
                                 "margin-start", 16, "margin-end", 16, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", sentence, "wrap", TRUE, "width-chars", 40,
                                "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), gtk_label_new (count));

  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
}

static void
show_warnings (FlOverviewPage *self, GPtrArray *timelines)
{
  while (gtk_list_box_get_row_at_index (self->warnings, 0) != NULL)
    gtk_list_box_remove (self->warnings,
                         GTK_WIDGET (gtk_list_box_get_row_at_index (self->warnings, 0)));

  for (FlWarning warning = 0; warning < FL_N_WARNINGS; warning++)
    {
      g_auto (GStrv) bugs = fl_summary_list_warned (timelines, warning);
      g_autofree char *count = g_strdup_printf (
          ngettext ("%u bug", "%u bugs", g_strv_length (bugs)), g_strv_length (bugs));
      GtkWidget *row = *bugs != NULL ? make_warning_row (fl_warning_describe (warning), count)
                                     : NULL;

      if (row == NULL)
        continue;
      g_object_set_data (G_OBJECT (row), "warning", GUINT_TO_POINTER (warning));
      gtk_list_box_append (self->warnings, row);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->warnings),
                          gtk_list_box_get_row_at_index (self->warnings, 0) != NULL);
}

static void
fl_overview_page_refresh (FlPage *page, const FlPageInputs *inputs)
{
  static const FlComputation computation = { make_charts, show_charts,
                                             (GDestroyNotify) free_charts };
  FlOverviewPage *self = FL_OVERVIEW_PAGE (page);
  FlLoadedStudy *loaded = inputs->loaded;
  gboolean with_history = loaded != self->charted || inputs->choices->rule != self->rule;

  if (loaded->bugs->len == 0)
    {
      fl_notice_show (self->notice, _ ("An Empty Study"),
                      _ ("Add a bug from a repository, or import a benchmark."), _ ("_Import…"),
                      "win.import::");
      return;
    }

  fl_notice_hide (self->notice);
  if (with_history)
    {
      fl_label_take_text (self->summary,
                          fl_summary_describe (loaded->timelines, loaded->timelines->len));
      fl_label_show_text (
          self->description,
          fl_example_translate (((FlBug *) loaded->bugs->pdata[0])->project->description));
      show_warnings (self, loaded->timelines);
    }

  /* Ranks under earlier choices stay in place until the new ones come, but are dimmed. */
  gtk_widget_set_sensitive (self->ranks, FALSE);
  self->has_new_ranks = FALSE;
  fl_page_compute (page, &computation, GINT_TO_POINTER (with_history));
}

static gboolean
fl_overview_page_export (FlPage *page)
{
  return fl_chart_card_export (FL_OVERVIEW_PAGE (page)->patterns);
}

static void
fl_overview_page_finalize (GObject *object)
{
  FlOverviewPage *self = FL_OVERVIEW_PAGE (object);

  g_array_unref (self->pending);
  g_clear_pointer (&self->pending_table, fl_table_unref);
  g_clear_object (&self->charted);

  G_OBJECT_CLASS (fl_overview_page_parent_class)->finalize (object);
}

static void
fl_overview_page_class_init (FlOverviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FlPageClass *page_class = FL_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_overview_page_finalize;
  page_class->refresh = fl_overview_page_refresh;
  page_class->export = fl_overview_page_export;
  g_type_ensure (FL_TYPE_COMPARISON_BAR);

  fl_widget_class_set_template (widget_class, "fl-overview-page");
  gtk_widget_class_bind_template_child (widget_class, FlOverviewPage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlOverviewPage, summary);
  gtk_widget_class_bind_template_child (widget_class, FlOverviewPage, description);
  gtk_widget_class_bind_template_child (widget_class, FlOverviewPage, next_step);
  gtk_widget_class_bind_template_child (widget_class, FlOverviewPage, no_ranks);
  gtk_widget_class_bind_template_child (widget_class, FlOverviewPage, table);
  gtk_widget_class_bind_template_child (widget_class, FlOverviewPage, ranks);
  gtk_widget_class_bind_template_child (widget_class, FlOverviewPage, patterns);
  gtk_widget_class_bind_template_child (widget_class, FlOverviewPage, histories);
  gtk_widget_class_bind_template_child (widget_class, FlOverviewPage, warnings);
  gtk_widget_class_bind_template_callback (widget_class, on_warning_activated);
}

static void
fl_overview_page_init (FlOverviewPage *self)
{
  self->pending = new_chart_array ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
