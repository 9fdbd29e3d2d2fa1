/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-study-view.h"

#include <glib/gi18n.h>

#include "fl-job-bar.h"
#include "fl-style.h"
#include "fl-template.h"
#include "fl-view-options-button.h"
#include "pages/fl-bug-heading.h"
#include "pages/fl-pages.h"
#include "results/fl-spectra.h"

/* In a narrower window the list of bugs folds away, and pages stack their panes. */
#define WIDE_WIDTH 1000

/* The first three sections are the rows of the sidebar above the bugs. */
typedef enum
{
  SECTION_STUDY,
  SECTION_LABELS,
  SECTION_EXPERIMENTS,
  SECTION_BUG,
  N_SECTIONS,
} Section;

/* A new page is its file, its template, a type in fl-pages.h and a row here. */
static const struct
{
  const char *name;
  const char *title;
  const char *icon;
  Section section;
  GType (*get_type) (void);
  const char *help;     /* its place in the manual */
  gboolean needs_study; /* It is not offered for a standalone spectrum. */
} pages[] = {
  { "overview", N_ ("Overview"), "view-grid-symbolic", SECTION_STUDY, fl_overview_page_get_type,
    "run-a-study.md#in-the-window", TRUE },
  { "tables", N_ ("Tables"), "view-list-symbolic", SECTION_STUDY, fl_tables_page_get_type,
    "run-a-study.md#in-the-window", TRUE },
  { "checklist", N_ ("Checklist"), "object-select-symbolic", SECTION_STUDY,
    fl_checklist_page_get_type, "run-a-study.md#check-before-you-publish", TRUE },
  { "story", N_ ("Story"), "accessories-dictionary-symbolic", SECTION_BUG, fl_story_page_get_type,
    "inspect-a-bug.md#story", TRUE },
  { "timeline", N_ ("Timeline"), "document-open-recent-symbolic", SECTION_BUG,
    fl_timeline_page_get_type, "inspect-a-bug.md#timeline", TRUE },
  { "source", N_ ("Source"), "format-justify-left-symbolic", SECTION_BUG, fl_source_page_get_type,
    "inspect-a-bug.md#source" },
  { "compare", N_ ("Compare"), "view-dual-symbolic", SECTION_BUG, fl_compare_page_get_type,
    "inspect-a-bug.md#compare", TRUE },
  { "tests", N_ ("Tests"), "checkbox-checked-symbolic", SECTION_BUG, fl_tests_page_get_type,
    "inspect-a-bug.md#tests" },
  { "label", N_ ("Label"), "document-edit-symbolic", SECTION_LABELS, fl_label_page_get_type,
    "labelling.md", TRUE },
  { "agreement", N_ ("Agreement"), "system-users-symbolic", SECTION_LABELS,
    fl_agreement_page_get_type, "labelling.md", TRUE },
  { "regressions", N_ ("Regressions"), "edit-find-symbolic", SECTION_EXPERIMENTS,
    fl_regressions_page_get_type, "regressions.md", TRUE },
  { "scores", N_ ("SBFL Score"), "starred-symbolic", SECTION_EXPERIMENTS, fl_scores_page_get_type,
    "sbfl-score.md", TRUE },
  { "assertions", N_ ("Assertions"), "emblem-ok-symbolic", SECTION_EXPERIMENTS,
    fl_assertions_page_get_type, "soft-assertions.md", TRUE },
};

struct _FlStudyView
{
  AdwBin parent_instance;

  FlSession *session;
  FlLoadedStudy *opened; /* the study as it was when the view was made */
  AdwBin *holders[G_N_ELEMENTS (pages)];
  guint shown;
  guint last[N_SECTIONS]; /* the page of each section that was shown last */
  gboolean switching;
  gboolean is_narrow;
  guint first_idle; /* Making the view and making its first page are each a frame's work. */

  AdwFlap *flap;
  AdwViewSwitcherBar *bar;
  GtkListBox *sections;
  FlBugList *bug_list;
  GtkLabel *subject;
  GtkMenuButton *add_button;
  GtkMenuButton *main_button;
  GtkMenuButton *bug_button;
  GtkMenuButton *standalone_button;
  FlViewOptionsButton *view_options_button;
  FlBugHeading *heading;
  AdwViewStack *stack;
  AdwViewSwitcher *switcher;
  GMenuModel *add_menu;
  GMenuModel *main_menu;
  GMenuModel *bug_menu;
  GMenuModel *standalone_menu;
};

G_DEFINE_FINAL_TYPE (FlStudyView, fl_study_view, ADW_TYPE_BIN)

GStrv
fl_study_view_dup_page_names (void)
{
  GStrv names = g_new0 (char *, G_N_ELEMENTS (pages) + 1);

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    names[i] = g_strdup (pages[i].name);

  return names;
}

/* Returns the first page if none has that name. */
static guint
find_page (const char *name)
{
  guint index = G_N_ELEMENTS (pages) - 1;

  while (index > 0 && g_ascii_strcasecmp (pages[index].name, name) != 0)
    index--;

  return index;
}

static void
show_subject (FlStudyView *self)
{
  FlBugItem *item = pages[self->shown].section == SECTION_BUG ? fl_session_get_bug (self->session)
                                                              : NULL;

  fl_label_show_text (self->subject, self->opened->is_standalone ? self->opened->name
                                     : item != NULL              ? fl_bug_item_get_name (item)
                                                                 : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->bug_button),
                          item != NULL && !self->opened->is_standalone);
}

static FlBugItem *
choose_first_bug (const FlLoadedStudy *loaded)
{
  for (guint i = 0; i < loaded->bugs->len; i++)
    if (fl_spectra_has (loaded->study, loaded->bugs->pdata[i], FL_VERSION_VD4J))
      return loaded->items->pdata[i];

  return loaded->items->len > 0 ? loaded->items->pdata[0] : NULL;
}

static void
set_page_visible (FlStudyView *self, guint index, gboolean visible)
{
  adw_view_stack_page_set_visible (
      adw_view_stack_get_page (self->stack, GTK_WIDGET (self->holders[index])), visible);
}

static void
make_first_page (gpointer self)
{
  FL_STUDY_VIEW (self)->first_idle = 0;
  fl_study_view_get_page (self);
}

/* A spectrum on its own has no list of bugs. */
static void
fold (FlStudyView *self)
{
  gboolean is_standalone = self->opened != NULL && self->opened->is_standalone;

  adw_flap_set_fold_policy (self->flap, self->is_narrow || is_standalone
                                            ? ADW_FLAP_FOLD_POLICY_ALWAYS
                                            : ADW_FLAP_FOLD_POLICY_AUTO);
  if (self->is_narrow)
    adw_view_switcher_bar_set_stack (self->bar, self->stack);
}

static void
on_resized (FlStudyView *self)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));

  if (native != NULL)
    g_object_set (self, "narrow",
                  gdk_surface_get_width (gtk_native_get_surface (native)) < WIDE_WIDTH, NULL);
}

static void
on_realize (FlStudyView *self)
{
  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self))),
                           "notify::width", G_CALLBACK (on_resized), self, G_CONNECT_SWAPPED);
  on_resized (self);
}

static gboolean
offers_sidebar (FlStudyView *self, gboolean is_folded, gboolean is_standalone)
{
  return is_folded && !is_standalone;
}

static void
show_sidebar (FlStudyView *self)
{
  adw_flap_set_reveal_flap (self->flap, TRUE);
}

static void
hide_folded_sidebar (FlStudyView *self)
{
  if (adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
}

static gboolean
needs_job_bar (FlStudyView *self, gboolean is_busy, gboolean shows_sidebar)
{
  return is_busy && !shows_sidebar;
}

static void
show_page (FlStudyView *self, guint index)
{
  Section section = pages[index].section;

  self->switching = TRUE;
  self->shown = self->last[section] = index;
  if (self->first_idle == 0)
    fl_study_view_get_page (self);

  set_page_visible (self, index, TRUE);
  adw_view_stack_set_visible_child (self->stack, GTK_WIDGET (self->holders[index]));
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    set_page_visible (self, i,
                      pages[i].section == section
                          && !(self->opened->is_standalone && pages[i].needs_study));

  gtk_list_box_select_row (self->sections, gtk_list_box_get_row_at_index (self->sections, section));
  gtk_widget_set_visible (GTK_WIDGET (self->heading), section == SECTION_BUG);
  gtk_widget_set_visible (GTK_WIDGET (self->view_options_button),
                          section != SECTION_LABELS
                              && pages[index].get_type != fl_scores_page_get_type);
  show_subject (self);
  self->switching = FALSE;
}

void
fl_study_view_show (FlStudyView *self, const char *name)
{
  guint index = find_page (name);

  if (self->opened->is_standalone && pages[index].needs_study)
    index = find_page ("source");
  if (pages[index].section == SECTION_BUG && fl_session_get_bug (self->session) == NULL)
    fl_session_set_bug (self->session,
                        choose_first_bug (fl_session_get_loaded_study (self->session)));

  show_page (self, pages[index].section == SECTION_BUG && fl_session_get_bug (self->session) == NULL
                       ? self->last[SECTION_STUDY]
                       : index);
}

void
fl_study_view_show_bug (FlStudyView *self, FlBugItem *item)
{
  if (item == NULL)
    return;

  hide_folded_sidebar (self);
  fl_session_set_bug (self->session, item);
  if (pages[self->shown].section != SECTION_BUG)
    show_page (self, self->last[SECTION_BUG]);
}

static void
on_switched (FlStudyView *self)
{
  if (!self->switching && !gtk_widget_in_destruction (GTK_WIDGET (self->stack))
      && adw_view_stack_get_visible_child_name (self->stack) != NULL)
    fl_study_view_show (self, adw_view_stack_get_visible_child_name (self->stack));
}

static void
on_section_chosen (FlStudyView *self, GtkListBoxRow *row)
{
  hide_folded_sidebar (self);
  show_page (self, self->last[gtk_list_box_row_get_index (row)]);
}

static void
on_bug_changed (FlStudyView *self)
{
  if (fl_session_get_bug (self->session) == NULL && pages[self->shown].section == SECTION_BUG
      && fl_session_get_loaded_study (self->session) != NULL)
    show_page (self, self->last[SECTION_STUDY]);
  show_subject (self);
}

static void
on_session_set (FlStudyView *self)
{
  self->opened = g_object_ref (fl_session_get_loaded_study (self->session));
  self->first_idle = g_idle_add_once (make_first_page, self);
  fold (self);
  g_signal_connect_object (self->session, "notify::bug", G_CALLBACK (on_bug_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
fl_study_view_dispose (GObject *object)
{
  FlStudyView *self = FL_STUDY_VIEW (object);

  self->switching = TRUE;
  g_clear_handle_id (&self->first_idle, g_source_remove);
  g_clear_object (&self->opened);

  G_OBJECT_CLASS (fl_study_view_parent_class)->dispose (object);
}

static void
fl_study_view_class_init (FlStudyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "session", FL_TYPE_SESSION, G_STRUCT_OFFSET (FlStudyView, session),
      G_CALLBACK (on_session_set) },
    { "narrow", G_TYPE_BOOLEAN, G_STRUCT_OFFSET (FlStudyView, is_narrow), G_CALLBACK (fold) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  G_OBJECT_CLASS (klass)->dispose = fl_study_view_dispose;

  g_type_ensure (FL_TYPE_BUG_HEADING);
  g_type_ensure (FL_TYPE_BUG_LIST);
  g_type_ensure (FL_TYPE_JOB_BAR);
  g_type_ensure (FL_TYPE_VIEW_OPTIONS_BUTTON);

  fl_widget_class_set_template (widget_class, "fl-study-view");
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, flap);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, bar);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, sections);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, bug_list);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, subject);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, bug_button);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, standalone_button);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, view_options_button);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, heading);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, stack);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, switcher);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, add_button);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, main_button);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, add_menu);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, main_menu);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, bug_menu);
  gtk_widget_class_bind_template_child (widget_class, FlStudyView, standalone_menu);
  gtk_widget_class_bind_template_callback (widget_class, needs_job_bar);
  gtk_widget_class_bind_template_callback (widget_class, offers_sidebar);
  gtk_widget_class_bind_template_callback (widget_class, show_sidebar);
  gtk_widget_class_bind_template_callback (widget_class, on_realize);
  gtk_widget_class_bind_template_callback (widget_class, on_switched);
  gtk_widget_class_bind_template_callback (widget_class, on_section_chosen);
  gtk_widget_class_bind_template_callback (widget_class, fl_study_view_show_bug);
}

static void
fl_study_view_init (FlStudyView *self)
{
  self->switching = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_menu_button_set_later (self->add_button, self->add_menu);
  fl_menu_button_set_later (self->main_button, self->main_menu);
  fl_menu_button_set_later (self->bug_button, self->bug_menu);
  fl_menu_button_set_later (self->standalone_button, self->standalone_menu);

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      self->holders[i] = ADW_BIN (adw_bin_new ());
      adw_view_stack_add_titled_with_icon (self->stack, GTK_WIDGET (self->holders[i]),
                                           pages[i].name, _ (pages[i].title), pages[i].icon);
      if (i == 0 || pages[i].section != pages[i - 1].section)
        self->last[pages[i].section] = i;
    }

  /* A switcher makes all of its buttons anew for each page that is added. */
  adw_view_switcher_set_stack (self->switcher, self->stack);
}

gboolean
fl_study_view_is_of (FlStudyView *self, const FlLoadedStudy *loaded)
{
  return g_str_equal (self->opened->path, loaded->path);
}

FlPage *
fl_study_view_get_page (FlStudyView *self)
{
  AdwBin *holder = self->holders[self->shown];

  if (adw_bin_get_child (holder) == NULL)
    {
      FlPage *page = fl_page_new (pages[self->shown].get_type (), self->session);

      g_object_bind_property (self, "narrow", page, "narrow", G_BINDING_SYNC_CREATE);
      adw_bin_set_child (holder, GTK_WIDGET (page));
    }

  return FL_PAGE (adw_bin_get_child (holder));
}

const char *
fl_study_view_get_help (FlStudyView *self)
{
  return pages[self->shown].help;
}

FlBugList *
fl_study_view_get_bug_list (FlStudyView *self)
{
  return self->bug_list;
}

void
fl_study_view_start_search (FlStudyView *self)
{
  show_sidebar (self);
  fl_bug_list_start_search (self->bug_list);
}
