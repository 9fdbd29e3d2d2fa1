/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "pages/fl-pages.h"
#include "results/fl-stored-commits.h"

#include <glib/gi18n.h>

#include "analysis/fl-finding.h"
#include "dialogs/fl-export-form.h"
#include "figures/fl-figures.h"
#include "fl-diff-view.h"
#include "fl-figure-view.h"
#include "fl-style.h"

struct _FlTimelinePage
{
  FlPage parent_instance;

  FlBugItem *item; /* It belongs to the case. */

  FlNotice *notice;
  FlFigureView *figure;
  GtkLabel *warnings;
  GtkLabel *title;
  GtkLabel *when;
  GtkLabel *summary;
  GtkLabel *origin;
  FlNotice *diff_notice;
  FlDiffView *diff;
};

G_DEFINE_FINAL_TYPE (FlTimelinePage, fl_timeline_page, FL_TYPE_PAGE)

static char *
describe_origin (const FlMoment *moment)
{
  GString *text = g_string_new (NULL);

  if (moment->commit != NULL && moment->commit->id != NULL)
    g_string_printf (text, "%.10s", moment->commit->id);
  if (moment->commit != NULL && moment->commit->author != NULL)
    g_string_append_printf (text, " · %s", moment->commit->author);
  if (moment->event != NULL && moment->event->path != NULL)
    g_string_append_printf (text, " · %s:%u", moment->event->path, moment->event->line);

  return g_string_free (text, FALSE);
}

static void
show_diff (FlTimelinePage *self, const FlTimeline *timeline, const FlMoment *moment)
{
  g_autoptr (FlCommitDiff) commit =
      moment->event == NULL && moment->commit != NULL ? fl_stored_commits_load (
          fl_bug_item_get_study (self->item), fl_bug_item_get_bug (self->item), moment->commit->id)
                                                      : NULL;

  fl_diff_view_clear (self->diff);

  if (commit != NULL)
    {
      fl_diff_view_append_commit (self->diff, commit);
      fl_notice_hide (self->diff_notice);
    }
  else if (moment->event != NULL && moment->event->text != NULL)
    {
      fl_diff_view_append (self->diff, NULL, moment->event->before, moment->event->text,
                           moment->event->path);
      fl_notice_hide (self->diff_notice);
    }
  else if (moment->event != NULL && moment->event->edits->len > 0)
    {
      for (guint i = 0; i < moment->event->edits->len; i++)
        {
          const FlSupportEdit *part = moment->event->edits->pdata[i];
          g_autofree char *heading = g_strdup_printf ("%s · %s%s%s", part->name, part->path,
                                                      *part->lines != '\0' ? ":" : "", part->lines);

          fl_diff_view_append (self->diff, heading, part->before, part->text, part->path);
        }
      fl_notice_hide (self->diff_notice);
    }
  else if (!timeline->mined || (moment->lane == NULL && moment->commit != NULL))
    fl_notice_show (self->diff_notice, _ ("Not Mined Yet"),
                    _ ("Mining traces each test through the project’s git repository, and finds "
                       "what every commit changed."),
                    _ ("_Mine the History…"), "win.mine::.");
  else if (moment->lane != NULL)
    fl_notice_show (self->diff_notice, _ ("A Published Event"),
                    moment->lane->remark != NULL ? moment->lane->remark
                                                 : _ ("This test has not been mined yet."),
                    _ ("_Mine the History…"), "win.mine::.");
  else
    fl_notice_show (self->diff_notice, "",
                    _ ("Choose the mark of a commit to see what it changed."),
                    _ ("_Read the Report"), "win.view::story");
}

static void
on_selected (FlTimelinePage *self)
{
  const FlTimeline *timeline = fl_bug_item_get_timeline (self->item);
  const FlMoment *moment = fl_timeline_get_moment (timeline,
                                                   fl_figure_view_get_selected (self->figure));

  fl_label_take_text (self->title, fl_finding_name_moment (moment));
  fl_label_take_text (self->when, fl_finding_place_moment (timeline, moment));
  fl_label_take_text (self->summary, g_strdup (moment->commit != NULL ? moment->commit->summary
                                                                      : timeline->report_url));
  fl_label_take_text (self->origin, describe_origin (moment));
  show_diff (self, timeline, moment);
}

static void
on_zoom_in (FlTimelinePage *self)
{
  fl_figure_view_zoom (self->figure, 2);
}

static void
on_zoom_out (FlTimelinePage *self)
{
  fl_figure_view_zoom (self->figure, 0.5);
}

static void
fl_timeline_page_show_case (FlPage *page, FlCase *shown, gboolean same_bug)
{
  FlTimelinePage *self = FL_TIMELINE_PAGE (page);
  FlBugItem *item = fl_case_get_item (shown);
  FlTimeline *timeline = fl_bug_item_get_timeline (item);
  g_autoptr (FlFigure) figure = NULL;
  g_autofree char *warnings = NULL;

  if (item == self->item)
    return;

  self->item = item;
  fl_figure_view_set_figure (self->figure, NULL, 0);

  if (timeline == NULL)
    fl_notice_show (self->notice, _ ("The Timeline Cannot Be Read"), fl_bug_item_get_problem (item),
                    _ ("_Mine It Again…"), "win.mine::.");
  else if (timeline->warnings & 1U << FL_WARNING_NOT_IN_GIT)
    fl_notice_show (self->notice, _ ("No Timeline"), fl_warning_describe (FL_WARNING_NOT_IN_GIT),
                    NULL, NULL);
  else if (timeline->moments->len == 0 && timeline->fix == NULL)
    fl_notice_show (self->notice, _ ("No Timeline Yet"),
                    _ ("The study knows neither this bug’s fix nor its report."),
                    _ ("_Edit the Bug…"), "win.add::.");
  else if (timeline->moments->len == 0)
    fl_notice_show (self->notice, _ ("No Timeline Yet"),
                    _ ("Mining traces each test through the project’s git repository."),
                    _ ("_Mine the History…"), "win.mine::.");
  else
    {
      warnings = fl_bug_item_dup_warnings (item);
      fl_label_show_text (self->warnings, warnings);

      figure = fl_timeline_figure_new (timeline);
      fl_figure_view_set_figure (self->figure, figure, timeline->moments->len);
      fl_figure_view_set_selected (self->figure, fl_timeline_find_key_moment (timeline));
      fl_notice_hide (self->notice);
    }
}

static gboolean
fl_timeline_page_export (FlPage *page)
{
  FlTimelinePage *self = FL_TIMELINE_PAGE (page);
  g_autofree char *name = NULL;

  if (self->item == NULL)
    return FALSE;

  name = g_strconcat (fl_bug_item_get_name (self->item), "-timeline", NULL);

  return fl_export_form_open (GTK_WIDGET (self),
                              (FlExhibit){ { name, _ (fl_exhibit_find ("timeline", NULL)->title) },
                                           fl_figure_view_get_figure (self->figure) },
                              fl_export_form_begin (self, "timeline"));
}

static void
fl_timeline_page_class_init (FlTimelinePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FL_PAGE_CLASS (klass)->show_case = fl_timeline_page_show_case;
  FL_PAGE_CLASS (klass)->export = fl_timeline_page_export;

  fl_widget_class_set_template (widget_class, "fl-timeline-page");
  gtk_widget_class_bind_template_child (widget_class, FlTimelinePage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlTimelinePage, figure);
  gtk_widget_class_bind_template_child (widget_class, FlTimelinePage, warnings);
  gtk_widget_class_bind_template_child (widget_class, FlTimelinePage, title);
  gtk_widget_class_bind_template_child (widget_class, FlTimelinePage, when);
  gtk_widget_class_bind_template_child (widget_class, FlTimelinePage, summary);
  gtk_widget_class_bind_template_child (widget_class, FlTimelinePage, origin);
  gtk_widget_class_bind_template_child (widget_class, FlTimelinePage, diff_notice);
  gtk_widget_class_bind_template_child (widget_class, FlTimelinePage, diff);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_out);
}

static void
fl_timeline_page_init (FlTimelinePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
