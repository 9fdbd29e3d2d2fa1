/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-bug-list.h"

#include <glib/gi18n.h>

#include "base/fl-text.h"
#include "fl-controls.h"
#include "fl-list-row.h"
#include "fl-notice.h"
#include "fl-style.h"
#include "fl-template.h"
#include "model/fl-bug-query.h"
#include "model/fl-session.h"

struct _FlBugList
{
  GtkBox parent_instance;

  FlSession *session;
  char *names_title;
  guint first_idle;
  gboolean active;
  gboolean following; /* The selection is being set by the program and not by the user. */

  FlBugQuery *query;
  GtkEditable *search;
  GtkMenuButton *filter_button;
  GMenuModel *filter_menu;
  GtkWidget *filter_bar;
  GtkLabel *filter_title;
  FlNotice *notice;
  GtkListView *list;
  GtkFilterListModel *matches;
  GtkSortListModel *sorted;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (FlBugList, fl_bug_list, GTK_TYPE_BOX)

static guint chosen_signal;

static guint
count (gpointer model)
{
  return g_list_model_get_n_items (model);
}

static void
follow_session (FlBugList *self)
{
  guint total = count (fl_session_get_bugs (self->session));
  guint position = GTK_INVALID_LIST_POSITION;

  for (guint i = 0; self->active && i < count (self->sorted); i++)
    {
      g_autoptr (FlBugItem) item = g_list_model_get_item (G_LIST_MODEL (self->sorted), i);

      if (item == fl_session_get_bug (self->session))
        position = i;
    }

  self->following = TRUE;
  gtk_single_selection_set_selected (self->selection, position);
  self->following = FALSE;

  fl_label_take_text (self->filter_title,
                      g_strdup_printf (_ ("%s: %u of %u"),
                                       self->names_title != NULL ? self->names_title : _ ("Listed"),
                                       count (self->sorted), total));
  gtk_widget_set_visible (self->filter_bar, (count (self->sorted) < total && self->first_idle == 0)
                                                || self->names_title != NULL);

  if (count (self->sorted) > 0 || self->first_idle != 0)
    fl_notice_hide (self->notice);
  else if (total > 0)
    fl_notice_show (self->notice, _ ("No Matches"), _ ("No bug fits the search and the filters."),
                    NULL, NULL);
  else
    fl_notice_show (self->notice, _ ("No Bugs"), _ ("Add one, or import a benchmark."),
                    _ ("_Add a Bug…"), "win.add::");
}

static void
on_bug_changed (FlBugList *self)
{
  guint earlier = gtk_single_selection_get_selected (self->selection);

  follow_session (self);
  if (gtk_single_selection_get_selected (self->selection) != earlier)
    fl_list_view_reveal_selected (self->list);
}

static void
update_query (FlBugList *self)
{
  if (self->session == NULL)
    return;

  gtk_filter_changed (gtk_filter_list_model_get_filter (self->matches),
                      GTK_FILTER_CHANGE_DIFFERENT);
  gtk_sorter_changed (gtk_sort_list_model_get_sorter (self->sorted), GTK_SORTER_CHANGE_DIFFERENT);
  follow_session (self);
}

/* If a search hides the selected bug, the page still shows that bug. */
static void
on_selection_changed (FlBugList *self)
{
  FlBugItem *item = gtk_single_selection_get_selected_item (self->selection);

  if (item != NULL && !self->following)
    g_signal_emit (self, chosen_signal, 0, item);
}

static void
on_search_activated (FlBugList *self)
{
  if (count (self->sorted) == 0)
    return;

  gtk_single_selection_set_selected (self->selection, 0);
  gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD);
}

static void
on_clear (FlBugList *self)
{
  fl_bug_list_set_names (self, NULL, NULL);
}

static void
fill_row (GtkListItem *entry)
{
  FlBugList *self = g_object_get_data (G_OBJECT (entry), "list");
  FlBugItem *item = gtk_list_item_get_item (entry);
  FlTheme theme = fl_theme_get (fl_style_is_dark ());

  fl_list_row_take (
      FL_LIST_ROW (gtk_list_item_get_child (entry)),
      (FlRowContents){
          .title = g_strdup (fl_bug_item_get_name (item)),
          .subtitle = fl_bug_item_dup_summary (item),
          .value = fl_bug_item_dup_patterns (
              item,
              fl_view_options_get_choices (fl_session_get_view_options (self->session))->rule),
          .value_color = fl_bug_item_is_informed (item) ? fl_color_fade (theme.informed, 0.24)
                                                        : fl_color_fade (theme.ink, 0.1),
          .detail = fl_bug_item_dup_ranks (item),
          .warning = fl_bug_item_dup_warnings (item) });
}

static void
set_up_row (FlBugList *self, GtkListItem *entry)
{
  g_object_set_data (G_OBJECT (entry), "list", self);
  gtk_list_item_set_child (entry, fl_list_row_new ());
}

static void
bind_row (FlBugList *self, GtkListItem *entry)
{
  g_signal_connect_swapped (gtk_list_item_get_item (entry), "notify::ranks", G_CALLBACK (fill_row),
                            entry);
  fill_row (entry);
}

static void
unbind_row (FlBugList *self, GtkListItem *entry)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (entry), entry);
}

/* Making the rows is a frame's work, so the list gets its model after the first frame. */
static void
begin (gpointer data)
{
  FlBugList *self = data;

  self->first_idle = 0;
  gtk_filter_list_model_set_model (self->matches, fl_session_get_bugs (self->session));
  on_bug_changed (self);
}

static void
on_session_set (FlBugList *self)
{
  self->first_idle = g_idle_add_once (begin, self);
  g_object_connect (self->session, "swapped-object-signal::notify::comparison", update_query, self,
                    "swapped-object-signal::notify::loaded-study", follow_session, self,
                    "swapped-object-signal::notify::bug", on_bug_changed, self, NULL);
  follow_session (self);
}

static gboolean
matches (gpointer item, gpointer self)
{
  return fl_bug_query_matches (FL_BUG_LIST (self)->query, item);
}

static int
compare (gconstpointer a, gconstpointer b, gpointer self)
{
  return fl_bug_query_compare (FL_BUG_LIST (self)->query, (gpointer) a, (gpointer) b);
}

static void
fl_bug_list_dispose (GObject *object)
{
  g_clear_handle_id (&FL_BUG_LIST (object)->first_idle, g_source_remove);
  g_clear_pointer (&FL_BUG_LIST (object)->names_title, g_free);

  G_OBJECT_CLASS (fl_bug_list_parent_class)->dispose (object);
}

static void
fl_bug_list_class_init (FlBugListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "session", FL_TYPE_SESSION, G_STRUCT_OFFSET (FlBugList, session),
      G_CALLBACK (on_session_set) },
    { "active", G_TYPE_BOOLEAN, G_STRUCT_OFFSET (FlBugList, active), G_CALLBACK (on_bug_changed) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  G_OBJECT_CLASS (klass)->dispose = fl_bug_list_dispose;
  g_type_ensure (FL_TYPE_BUG_QUERY);
  g_type_ensure (FL_TYPE_NOTICE);
  chosen_signal = fl_class_add_signal (klass, "chosen", 1, FL_TYPE_BUG_ITEM);

  fl_widget_class_set_template (widget_class, "fl-bug-list");
  gtk_widget_class_bind_template_child (widget_class, FlBugList, query);
  gtk_widget_class_bind_template_child (widget_class, FlBugList, search);
  gtk_widget_class_bind_template_child (widget_class, FlBugList, filter_button);
  gtk_widget_class_bind_template_child (widget_class, FlBugList, filter_menu);
  gtk_widget_class_bind_template_child (widget_class, FlBugList, filter_bar);
  gtk_widget_class_bind_template_child (widget_class, FlBugList, filter_title);
  gtk_widget_class_bind_template_child (widget_class, FlBugList, notice);
  gtk_widget_class_bind_template_child (widget_class, FlBugList, list);
  gtk_widget_class_bind_template_child (widget_class, FlBugList, matches);
  gtk_widget_class_bind_template_child (widget_class, FlBugList, sorted);
  gtk_widget_class_bind_template_child (widget_class, FlBugList, selection);
  gtk_widget_class_bind_template_callback (widget_class, update_query);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
}

static void
fl_bug_list_init (FlBugList *self)
{
  g_autoptr (GtkCustomFilter) filter = gtk_custom_filter_new (matches, self, NULL);
  g_autoptr (GtkCustomSorter) sorter = gtk_custom_sorter_new (compare, self, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_filter_list_model_set_filter (self->matches, GTK_FILTER (filter));
  gtk_sort_list_model_set_sorter (self->sorted, GTK_SORTER (sorter));
  fl_menu_button_set_later (self->filter_button, self->filter_menu);

  fl_action_map_add_properties (G_ACTION_MAP (actions), self->query);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "bugs", G_ACTION_GROUP (actions));
}

void
fl_bug_list_start_search (FlBugList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

void
fl_bug_list_step (FlBugList *self, int step)
{
  fl_list_view_step (self->list, step);
}

void
fl_bug_list_set_names (FlBugList *self, const char *title, GStrv names)
{
  fl_set_string (&self->names_title, title);
  gtk_editable_set_text (self->search, "");
  fl_bug_query_reset (self->query, names);
}

GStrv
fl_bug_list_dup_listed (FlBugList *self)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < count (self->matches); i++)
    {
      g_autoptr (FlBugItem) item = g_list_model_get_item (G_LIST_MODEL (self->matches), i);

      g_strv_builder_add (names, fl_bug_item_get_name (item));
    }

  return count (self->matches) < count (fl_session_get_bugs (self->session))
             ? g_strv_builder_end (names)
             : NULL;
}
