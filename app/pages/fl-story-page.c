/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "fl-controls.h"
#include "fl-diff-view.h"
#include "fl-style.h"
#include "fl-template.h"
#include "pages/fl-pages.h"
#include "spectrum/fl-test-name.h"

/* A long report is cut at first, so that the fix stays in sight. */
#define FIRST_LINES 8
#define FIRST_CHARACTERS 700
#define MOST_CHARACTERS 30000
#define MOST_MESSAGE_LINES 12
#define MOST_CODE_LINES 24

struct _FlStoryPage
{
  FlPage parent_instance;

  FlStory *story;

  GtkScrolledWindow *scroller;
  GtkScrolledWindow *fix_frame;
  GtkScrolledWindow *test_frame;
  GtkLinkButton *link;
  GtkLabel *reported;
  GtkLabel *report;
  GtkLabel *fixed;
  GtkLabel *message;
  GtkLabel *test_name;
  GtkLabel *verdict;
  GtkLabel *failure;
  GtkLabel *ranks;
  GtkLabel *reason;
  GtkToggleButton *whole_report;
  GtkToggleButton *whole_commit;
  GtkDropDown *tests;
  FlDiffView *fix;
  FlDiffView *test;
  GtkWidget *no_report;
  GtkWidget *no_fix;
  GtkWidget *no_ranks;
  GtkWidget *tests_part;
  GtkWidget *explain;
};

G_DEFINE_FINAL_TYPE (FlStoryPage, fl_story_page, FL_TYPE_PAGE)

/* Shows the start of @text (nullable), and returns whether that is all of it. */
static gboolean
show_start (GtkLabel *label, const char *text, guint n_lines, guint n_characters)
{
  const char *end = text != NULL ? text : "";
  g_autofree char *start = NULL;

  for (; *end != '\0' && n_characters-- > 0 && (*end != '\n' || --n_lines > 0);)
    end = g_utf8_next_char (end);
  start = text != NULL
              ? g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? " …" : "")
              : NULL;
  fl_label_show_text (label, start);

  return *end == '\0';
}

static void
fit_frame (GtkScrolledWindow *frame, FlDiffView *view, gboolean is_shown)
{
  gtk_widget_set_visible (GTK_WIDGET (frame), is_shown);
  gtk_scrolled_window_set_min_content_height (frame, fl_diff_view_measure (view, MOST_CODE_LINES));
}

static void
show_report (FlStoryPage *self)
{
  const FlBugReport *report = self->story->report;
  const char *text = report != NULL ? report->text : self->story->report_problem;
  gboolean wants_all = gtk_toggle_button_get_active (self->whole_report);
  gboolean is_all = show_start (self->report, text, wants_all ? G_MAXUINT : FIRST_LINES,
                                wants_all ? MOST_CHARACTERS : FIRST_CHARACTERS);

  gtk_widget_set_visible (GTK_WIDGET (self->whole_report), wants_all || !is_all);
  gtk_widget_set_visible (self->no_report, report == NULL);
}

static void
show_fix (FlStoryPage *self)
{
  const FlStory *story = self->story;
  gboolean has_both = story->fix != NULL && story->isolated_fix != NULL;
  const FlCommitDiff *shown =
      story->isolated_fix == NULL || (has_both && gtk_toggle_button_get_active (self->whole_commit))
          ? story->fix
          : story->isolated_fix;

  show_start (self->message, story->fix != NULL ? story->fix->message : NULL, MOST_MESSAGE_LINES,
              MOST_CHARACTERS);
  gtk_widget_set_visible (GTK_WIDGET (self->whole_commit), has_both);
  gtk_widget_set_visible (self->no_fix, story->fix == NULL);

  fl_diff_view_clear (self->fix);
  if (shown != NULL)
    fl_diff_view_append_commit (self->fix, shown);
  fit_frame (self->fix_frame, self->fix, shown != NULL);
}

static void
show_test (FlStoryPage *self)
{
  guint index = gtk_drop_down_get_selected (self->tests);
  const FlStoryTest *test;

  if (index >= self->story->tests->len)
    return;

  test = &g_array_index (self->story->tests, FlStoryTest, index);
  fl_label_show_text (self->test_name, fl_test_name_skip_package (test->name));
  fl_label_show_text (self->verdict, test->verdict);
  show_start (self->failure, test->failure, FIRST_LINES, FIRST_CHARACTERS);

  fl_diff_view_clear (self->test);
  if (test->source != NULL)
    fl_diff_view_append (self->test, NULL, test->source, test->source, test->path);
  fit_frame (self->test_frame, self->test, test->source != NULL);
}

static void
show_tests (FlStoryPage *self)
{
  GArray *tests = self->story->tests;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < tests->len; i++)
    g_ptr_array_add (
        names, (gpointer) fl_test_name_skip_class (g_array_index (tests, FlStoryTest, i).name));
  fl_drop_down_fill (self->tests, names,
                     gtk_drop_down_get_selected (self->tests) < tests->len
                         ? gtk_drop_down_get_selected (self->tests)
                         : 0,
                     self);

  gtk_widget_set_visible (GTK_WIDGET (self->tests), tests->len > 1);
  gtk_widget_set_visible (self->tests_part, tests->len > 0);
  show_test (self);
}

static char *
describe_commit (const FlCommit *commit)
{
  g_autofree char *day = fl_time_format (commit->time, "%Y-%m-%d");
  g_autofree char *id = commit->id != NULL ? g_strndup (commit->id, 10) : NULL;
  const char *parts[] = { day, commit->author, id };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", parts[i]);

  return g_string_free (text, FALSE);
}

/* A study can come from anyone, so only an address on the web becomes a link. */
static void
show_dates (FlStoryPage *self, FlBugItem *item)
{
  const FlTimeline *timeline = fl_bug_item_get_timeline (item);
  FlFacts facts = fl_bug_get_facts (fl_bug_item_get_bug (item));
  const char *scheme = facts.report_url != NULL ? g_uri_peek_scheme (facts.report_url) : NULL;
  gboolean has_link = g_strcmp0 (scheme, "https") == 0 || g_strcmp0 (scheme, "http") == 0;
  g_autofree char *day = fl_time_format (facts.reported, "%Y-%m-%d");
  /* Translators: %s is a date. */
  g_autofree char *reported = day != NULL ? g_strdup_printf (_ ("Reported on %s"), day) : NULL;
  g_autofree char *fixed = timeline != NULL && timeline->fix != NULL
                               ? describe_commit (timeline->fix)
                               : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->link), has_link);
  if (has_link)
    g_object_set (self->link, "uri", facts.report_url, "visited", FALSE, "tooltip-text",
                  facts.report_url, NULL);
  fl_label_show_text (self->reported, reported);
  fl_label_show_text (self->fixed, fixed);
}

static gpointer
load (const FlPageInputs *inputs, gconstpointer argument, GCancellable *cancellable, GError **error)
{
  return fl_case_load_story (inputs->bug_case);
}

static void
on_loaded (FlPage *page, gpointer story, const GError *error)
{
  FlStoryPage *self = FL_STORY_PAGE (page);

  g_clear_pointer (&self->story, fl_story_free);
  self->story = story;

  show_dates (self, fl_case_get_item (fl_page_get_case (page)));
  show_report (self);
  show_fix (self);
  show_tests (self);
  fl_label_show_text (self->ranks, self->story->ranks);
  fl_label_show_text (self->reason, self->story->reason);
  gtk_widget_set_visible (self->no_ranks, self->story->ranks == NULL);
  gtk_widget_set_visible (self->explain, self->story->reason != NULL);
  gtk_widget_show (gtk_scrolled_window_get_child (self->scroller));
}

static void
fl_story_page_show_case (FlPage *page, FlCase *shown, gboolean same_bug)
{
  static const FlComputation computation = { load, on_loaded, (GDestroyNotify) fl_story_free };
  FlStoryPage *self = FL_STORY_PAGE (page);

  if (self->story == NULL)
    gtk_widget_hide (gtk_scrolled_window_get_child (self->scroller));
  else if (!same_bug)
    {
      gtk_toggle_button_set_active (self->whole_report, FALSE);
      gtk_drop_down_set_selected (self->tests, 0);
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
    }
  fl_page_compute (page, &computation, NULL);
}

static void
fl_story_page_finalize (GObject *object)
{
  g_clear_pointer (&FL_STORY_PAGE (object)->story, fl_story_free);

  G_OBJECT_CLASS (fl_story_page_parent_class)->finalize (object);
}

static void
fl_story_page_class_init (FlStoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_story_page_finalize;
  FL_PAGE_CLASS (klass)->show_case = fl_story_page_show_case;

  fl_widget_class_set_template (widget_class, "fl-story-page");
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, fix_frame);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, test_frame);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, link);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, reported);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, report);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, fixed);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, message);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, test_name);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, failure);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, ranks);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, reason);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, whole_report);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, whole_commit);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, tests);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, fix);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, test);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, no_report);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, no_fix);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, no_ranks);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, tests_part);
  gtk_widget_class_bind_template_child (widget_class, FlStoryPage, explain);
  gtk_widget_class_bind_template_callback (widget_class, show_report);
  gtk_widget_class_bind_template_callback (widget_class, show_fix);
  gtk_widget_class_bind_template_callback (widget_class, show_test);
}

static void
fl_story_page_init (FlStoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
