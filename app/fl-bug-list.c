#include "fl-bug-list.h"

#include <glib/gi18n.h>

#include "fl-list-view.h"
#include "fl-notice.h"

struct _FlBugList
{
  GtkBox parent_instance;

  FlSession *session;

  GtkSearchEntry *search;
  FlNotice *notice;
  GtkListView *list;
  GtkFilterListModel *matches;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (FlBugList, fl_bug_list, GTK_TYPE_BOX)

static gboolean
is_not_empty (GtkListItem *item, const char *text)
{
  return text != NULL && *text != '\0';
}

static GStrv
get_badge_classes (GtkListItem *item, gboolean informed)
{
  return g_strsplit (informed ? "badge informed" : "badge", " ", -1);
}

static void
follow_session (FlBugList *self)
{
  GListModel *matches = G_LIST_MODEL (self->matches);
  guint count = g_list_model_get_n_items (matches);

  for (guint position = 0; position < count; position++)
    {
      g_autoptr (FlBugItem) item = g_list_model_get_item (matches, position);

      if (item == fl_session_get_bug (self->session))
        gtk_single_selection_set_selected (self->selection, position);
    }

  fl_list_view_reveal_selected (self->list);

  if (count > 0)
    fl_notice_hide (self->notice);
  else if (g_list_model_get_n_items (fl_session_get_bugs (self->session)) > 0)
    fl_notice_show (self->notice, _ ("No Matches"), _ ("No bug has that in its name or its test."),
                    NULL, NULL);
  else
    fl_notice_show (self->notice, _ ("No Bugs"),
                    _ ("The commands “add” and “import” put bugs into a study."), NULL, NULL);
}

/* A search that hides the selected bug leaves it on show. */
static void
on_selection_changed (FlBugList *self)
{
  FlBugItem *item = gtk_single_selection_get_selected_item (self->selection);

  if (item != NULL)
    fl_session_set_bug (self->session, item);
}

static void
on_search_activated (FlBugList *self)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->matches)) == 0)
    return;

  gtk_single_selection_set_selected (self->selection, 0);
  gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD);
}

static void
fl_bug_list_class_init (FlBugListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FL_TYPE_BUG_ITEM);
  g_type_ensure (FL_TYPE_NOTICE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/faultline/Faultline/ui/fl-bug-list.ui");
  gtk_widget_class_bind_template_child (widget_class, FlBugList, search);
  gtk_widget_class_bind_template_child (widget_class, FlBugList, notice);
  gtk_widget_class_bind_template_child (widget_class, FlBugList, list);
  gtk_widget_class_bind_template_child (widget_class, FlBugList, matches);
  gtk_widget_class_bind_template_child (widget_class, FlBugList, selection);

  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
}

static void
fl_bug_list_init (FlBugList *self)
{
  g_autoptr (GtkBuilderScope) scope = gtk_builder_cscope_new ();
  g_autoptr (GtkListItemFactory) factory = gtk_builder_list_item_factory_new_from_resource (
      scope, "/io/github/faultline/Faultline/ui/fl-bug-row.ui");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_builder_cscope_add_callback (scope, is_not_empty);
  gtk_builder_cscope_add_callback (scope, get_badge_classes);
  gtk_list_view_set_factory (self->list, factory);
}

void
fl_bug_list_set_session (FlBugList *self, FlSession *session)
{
  self->session = session;
  gtk_filter_list_model_set_model (self->matches, fl_session_get_bugs (session));
  g_signal_connect_object (session, "notify::bug", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->matches, "items-changed", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  follow_session (self);
}

void
fl_bug_list_start_search (FlBugList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (GTK_EDITABLE (self->search), 0, -1);
}
