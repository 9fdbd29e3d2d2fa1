#include "fl-compare-page.h"

#include <glib/gi18n.h>

#include "figures/fl-catalog.h"
#include "figures/fl-compare-figure.h"
#include "figures/fl-heat-legend.h"
#include "figures/fl-slope-figure.h"
#include "fl-diff-view.h"
#include "fl-export-form.h"
#include "fl-figure-view.h"
#include "fl-heat-pane.h"
#include "fl-notice.h"
#include "fl-pair-picker.h"
#include "fl-result-card.h"
#include "fl-table-view.h"
#include "spectrum/fl-test-name.h"

/* In a narrower window the cards need the room, and the chart is only beside its table. */
#define WIDTH_FOR_CHART 1300

struct _FlComparePage
{
  FlPage parent_instance;

  FlVersion shown[2];

  FlPairPicker *versions;
  FlTableView *ranks;
  FlNotice *notice;
  FlResultCard *first_card;
  FlResultCard *second_card;
  FlFigureView *slopes;
  FlFigureView *tab_slopes;
  GtkLabel *path;
  FlHeatPane *first_pane;
  FlHeatPane *second_pane;
  FlFigureView *legend;
  FlNotice *tests_notice;
  FlDiffView *tests;
};

G_DEFINE_FINAL_TYPE (FlComparePage, fl_compare_page, FL_TYPE_PAGE)

static void
show_sources (FlComparePage *self, FlPair *pair, gboolean keep_place)
{
  FlHeatPane *panes[] = { self->first_pane, self->second_pane };
  guint lead = pair->sides[0].listing != NULL ? 0 : 1;
  const FlListing *listing = pair->sides[lead].listing;
  g_autoptr (FlFigure) legend = NULL;
  FlHeatScale scale = { 0 };

  for (guint side = 0; side < 2; side++)
    fl_heat_scale_include (&scale, pair->sides[side].assessment->ranking);

  for (guint side = 0; side < 2; side++)
    {
      FlHeatView *view = fl_heat_pane_get_view (panes[side]);

      fl_heat_pane_set_obstacle (panes[side], pair->sides[side].obstacle);
      fl_heat_view_set_side (view, pair, side, &scale);
      if (!keep_place && pair->sides[side].listing != NULL)
        fl_heat_view_show_row (
            view, fl_diff_find_row (pair->rows, lead == 0, MAX (pair->sides[lead].focus, 1)));
    }

  legend = listing != NULL ? fl_heat_legend_new (&scale, listing->assessment, TRUE) : NULL;
  fl_figure_view_set_figure (self->legend, legend, 0);
  gtk_label_set_text (self->path, listing != NULL ? listing->file : "");
}

static void
show_tests (FlComparePage *self, const FlTimeline *timeline)
{
  gboolean any = FALSE;

  fl_diff_view_clear (self->tests);
  for (guint i = 0; timeline != NULL && timeline->vbuggy != NULL && i < timeline->lanes->len; i++)
    {
      const FlLane *lane = fl_timeline_get_lane (timeline, i);
      const FlHistory *history = lane->history;
      const char *name = fl_test_name_skip_package (lane->test);
      g_autofree char *heading = NULL;

      if (lane->source != FL_EVENTS_MINED || history->in_fix == NULL)
        continue;

      if (history->in_vbuggy == NULL)
        heading = g_strdup_printf (_ ("%s is not in vBuggy"), name);
      else
        heading = g_strdup_printf (g_str_equal (history->in_vbuggy, history->in_fix)
                                       ? _ ("%s is the same in both versions")
                                       : _ ("%s, from vBuggy (−) to vD4J (+)"),
                                   name);

      fl_diff_view_append (self->tests, heading,
                           history->in_vbuggy != NULL ? history->in_vbuggy : "", history->in_fix,
                           fl_history_get (history, 0)->path);
      any = TRUE;
    }

  if (any)
    fl_notice_hide (self->tests_notice);
  else if (timeline != NULL && timeline->mined)
    fl_notice_show (self->tests_notice, _ ("No Tests to Compare"),
                    _ ("That needs a triggering test in the fix, and a commit from before the "
                       "report. If the dates have changed, mine again."),
                    _ ("_Mine the History…"), "win.mine::.");
  else
    fl_notice_show (self->tests_notice, _ ("Not Mined Yet"),
                    _ ("Mining finds each triggering test as it was on the day of the report."),
                    _ ("_Mine the History…"), "win.mine::.");
}

static void
fit_chart (FlComparePage *self)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->slopes),
                            fl_figure_view_get_figure (self->slopes) != NULL
                                && gdk_surface_get_width (gtk_native_get_surface (
                                       gtk_widget_get_native (GTK_WIDGET (self))))
                                       >= WIDTH_FOR_CHART);
}

static void
on_realize (FlComparePage *self)
{
  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self))),
                           "notify::width", G_CALLBACK (fit_chart), self, G_CONNECT_SWAPPED);
}

static void
fl_compare_page_show_case (FlPage *page, FlCase *shown, gboolean same_bug)
{
  FlComparePage *self = FL_COMPARE_PAGE (page);
  FlPair *pair = fl_case_get_pair (shown);
  const FlVersion *versions = fl_page_get_choices (page)->pair;
  const char *problem = fl_case_get_problem (shown, versions[0]);
  gboolean same_pair = same_bug;
  g_autoptr (FlFigure) slopes = NULL;

  gtk_label_set_text (self->path, "");
  if (pair == NULL)
    {
      problem = problem != NULL ? problem : fl_case_get_problem (shown, versions[1]);
      fl_notice_show (self->notice, _ ("A Spectrum Cannot Be Read"), problem != NULL ? problem : "",
                      _ ("_Collect Again…"), "win.collect::.");
      return;
    }
  if (pair->sides[0].assessment->measurement == NULL
      && pair->sides[1].assessment->measurement == NULL)
    {
      fl_notice_show (self->notice, _ ("No Spectra Yet"),
                      _ ("Collecting builds this bug’s versions and runs their tests."),
                      _ ("_Collect…"), "win.collect::.");
      return;
    }

  for (guint side = 0; side < 2; side++)
    {
      same_pair &= self->shown[side] == pair->sides[side].assessment->version;
      self->shown[side] = pair->sides[side].assessment->version;
    }

  fl_result_card_set_assessment (self->first_card, pair->sides[0].assessment);
  fl_result_card_set_assessment (self->second_card, pair->sides[1].assessment);
  slopes = fl_slope_figure_new (pair);
  fl_figure_view_set_figure (self->slopes, slopes, 0);
  fl_figure_view_set_figure (self->tab_slopes, slopes, 0);
  fit_chart (self);

  fl_table_view_take (self->ranks, slopes != NULL ? fl_figure_tabulate (slopes) : NULL);

  show_sources (self, pair, same_pair);
  show_tests (self, fl_bug_item_get_timeline (fl_case_get_item (shown)));
  fl_notice_hide (self->notice);
}

static gboolean
fl_compare_page_export (FlPage *page)
{
  FlPair *pair = fl_page_get_case (page) != NULL ? fl_case_get_pair (fl_page_get_case (page))
                                                 : NULL;
  gboolean has_any = pair != NULL
                     && (pair->sides[0].assessment->measurement != NULL
                         || pair->sides[1].assessment->measurement != NULL);
  g_autoptr (FlFigure) figure = has_any ? fl_compare_figure_new (pair) : NULL;
  g_autofree char *name = has_any
                              ? g_strconcat (pair->sides[0].assessment->bug->name, "-compare", NULL)
                              : NULL;

  return fl_export_form_open (
      GTK_WIDGET (page),
      (FlExhibit){ { name, fl_figure_kind_get_title (FL_FIGURE_COMPARE) }, figure });
}

static void
fl_compare_page_attach (FlPage *page)
{
  fl_pair_picker_set_lens (FL_COMPARE_PAGE (page)->versions,
                           fl_session_get_lens (fl_page_get_session (page)));
}

static void
fl_compare_page_class_init (FlComparePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_PAGE_CLASS (klass)->show_case = fl_compare_page_show_case;
  FL_PAGE_CLASS (klass)->attach = fl_compare_page_attach;
  FL_PAGE_CLASS (klass)->export = fl_compare_page_export;
  g_type_ensure (FL_TYPE_PAIR_PICKER);
  g_type_ensure (FL_TYPE_RESULT_CARD);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/faultline/Faultline/ui/fl-compare-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, versions);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, ranks);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, first_card);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, second_card);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, slopes);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, tab_slopes);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, path);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, first_pane);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, second_pane);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, legend);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, tests_notice);
  gtk_widget_class_bind_template_child (widget_class, FlComparePage, tests);
}

static void
fl_compare_page_init (FlComparePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "realize", G_CALLBACK (on_realize), NULL);

  /* Both views have the same rows, so equal offsets keep them level. */
  g_object_bind_property (
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (fl_heat_pane_get_view (self->first_pane))),
      "value",
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (fl_heat_pane_get_view (self->second_pane))),
      "value", G_BINDING_BIDIRECTIONAL);
}
