#include "fl-source-page.h"

#include <glib/gi18n.h>

#include "base/fl-names.h"
#include "base/fl-text.h"
#include "figures/fl-heat-legend.h"
#include "fl-figure-view.h"
#include "fl-heat-pane.h"
#include "fl-list-view.h"
#include "fl-notice.h"
#include "fl-style.h"
#include "fl-suspect-card.h"
#include "fl-suspect-row.h"
#include "model/fl-suspect-list.h"
#include "study/fl-finding.h"

struct _FlSourcePage
{
  FlPage parent_instance;

  FlVersion version;
  FlSuspectList *suspects;
  FlHeatScale scale;
  char *file;
  guint line;
  gboolean following; /* the list's selection is being set to match the line */
  GSimpleAction *version_action;

  GtkWidget *fixed_button;
  GtkWidget *vblind_button;
  GtkLabel *path;
  FlNotice *notice;
  FlHeatPane *pane;
  FlFigureView *legend;
  GtkLabel *headline;
  GtkLabel *evidence;
  GtkDropDown *level;
  FlNotice *ranking_notice;
  GtkListView *list;
  GtkSingleSelection *selection;
  FlSuspectCard *card;
};

G_DEFINE_FINAL_TYPE (FlSourcePage, fl_source_page, FL_TYPE_PAGE)

static FlAssessment *
get_assessment (FlSourcePage *self)
{
  return fl_case_get_assessment (fl_page_get_case (FL_PAGE (self)), self->version);
}

static void
show_line (FlSourcePage *self, const char *file, guint line)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FlListing) listing = fl_listing_new (get_assessment (self), file, &error);

  fl_set_string (&self->file, file);
  self->line = line;
  gtk_label_set_text (self->path, self->file);

  fl_heat_pane_set_obstacle (self->pane, error != NULL ? error->message : NULL);
  fl_heat_view_set_listing (fl_heat_pane_get_view (self->pane), listing, &self->scale);
  if (listing != NULL)
    fl_heat_view_show_row (fl_heat_pane_get_view (self->pane),
                           MIN (MAX (line, 1), MAX (listing->n_lines, 1)) - 1);
}

static void
select_holder_of_line (FlSourcePage *self)
{
  guint position;
  gboolean found = fl_suspect_list_find (self->suspects, self->file, self->line, &position);

  self->following = TRUE;
  gtk_single_selection_set_selected (self->selection, found ? position : GTK_INVALID_LIST_POSITION);
  self->following = FALSE;

  fl_suspect_card_set_suspect (self->card,
                               gtk_single_selection_get_selected_item (self->selection));
  fl_list_view_reveal_selected (self->list);
}

static void
on_line_picked (FlSourcePage *self)
{
  self->line = fl_heat_view_get_line (fl_heat_pane_get_view (self->pane));
  select_holder_of_line (self);
}

static void
on_suspect_selected (FlSourcePage *self)
{
  FlSuspect *suspect = gtk_single_selection_get_selected_item (self->selection);

  if (self->following || suspect == NULL)
    return;

  show_line (self, fl_suspect_get_element (suspect)->file,
             fl_suspect_find_top_line (suspect, get_assessment (self)->ranking));
  fl_suspect_card_set_suspect (self->card, suspect);
}

static void
show_ranking (FlSourcePage *self)
{
  g_clear_object (&self->suspects);
  self->suspects = fl_suspect_list_new (get_assessment (self),
                                        gtk_drop_down_get_selected (self->level));

  gtk_label_set_text (self->headline, fl_suspect_list_get_headline (self->suspects));

  self->following = TRUE;
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->suspects));
  select_holder_of_line (self);
}

static void
show_spectrum (FlSourcePage *self, FlAssessment *assessment, const char *file, guint line)
{
  g_autoptr (FlFigure) legend = NULL;

  self->scale = (FlHeatScale){ 0 };
  fl_heat_scale_include (&self->scale, assessment->ranking);
  legend = fl_heat_legend_new (&self->scale, assessment, FALSE);
  fl_figure_view_set_figure (self->legend, legend, 0);

  fl_label_take_text (self->evidence, fl_finding_describe_evidence (assessment));
  if (fl_assessment_has_failures (assessment))
    fl_notice_hide (self->ranking_notice);
  else
    fl_notice_show (self->ranking_notice, "", _ ("A ranking needs a failing test."), NULL, NULL);

  show_line (self, file, line);
  show_ranking (self);
  fl_notice_hide (self->notice);
}

static void
show_version (FlSourcePage *self, gboolean keep_place)
{
  FlCase *shown = fl_page_get_case (FL_PAGE (self));
  FlAssessment *assessment = get_assessment (self);
  g_autofree char *kept = g_steal_pointer (&self->file);
  g_autofree char *advice = NULL;
  const char *file = kept;
  guint line = self->line;

  g_simple_action_set_state (self->version_action,
                             g_variant_new_string (fl_version_names[self->version]));
  gtk_label_set_text (self->path, "");

  if (assessment == NULL)
    fl_notice_show (self->notice, _ ("The Spectrum Cannot Be Read"),
                    fl_case_get_problem (shown, self->version), NULL, NULL);
  else if ((keep_place && kept != NULL) || fl_assessment_get_focus (assessment, &file, &line))
    show_spectrum (self, assessment, file, line);
  else if (assessment->metrics.evidence == FL_EVIDENCE_BUILD_FAILED)
    {
      advice = fl_finding_describe_evidence (assessment);
      fl_notice_show (self->notice, _ ("The Build Failed"), advice, _ ("_Collect Again…"),
                      "win.collect");
    }
  else
    fl_notice_show (self->notice, _ ("No Spectrum Yet"),
                    _ ("Collecting builds this bug’s versions and runs their tests. A spectrum "
                       "from elsewhere is added with the command “attach”."),
                    _ ("_Collect…"), "win.collect");
}

static void
on_version_chosen (GSimpleAction *action, GVariant *name, FlSourcePage *self)
{
  self->version = fl_names_find (fl_version_names, g_variant_get_string (name, NULL));
  if (fl_page_get_case (FL_PAGE (self)) != NULL)
    show_version (self, FALSE);
}

static void
on_level_chosen (FlSourcePage *self)
{
  if (self->file != NULL)
    show_ranking (self);
}

static void
on_go_to_fault (FlSourcePage *self)
{
  show_version (self, FALSE);
}

static gboolean
has_version (FlCase *shown, FlVersion version)
{
  return fl_case_get_assessment (shown, version) == NULL
         || fl_case_get_assessment (shown, version)->measurement != NULL;
}

static void
fl_source_page_show_case (FlPage *page, FlCase *shown, gboolean same_bug)
{
  static const FlVersion preferred[] = { FL_VERSION_VD4J, FL_VERSION_VBUGGY, FL_VERSION_VBLIND,
                                         FL_VERSION_FIXED, FL_VERSION_VD4J };
  FlSourcePage *self = FL_SOURCE_PAGE (page);

  gtk_widget_set_visible (self->fixed_button, has_version (shown, FL_VERSION_FIXED));
  gtk_widget_set_visible (self->vblind_button, has_version (shown, FL_VERSION_VBLIND));
  for (gsize i = 0;
       !same_bug && !has_version (shown, self->version) && i < G_N_ELEMENTS (preferred); i++)
    self->version = preferred[i];

  show_version (self, same_bug);
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (FL_TYPE_SUSPECT_ROW, NULL));
}

static void
bind_row (FlSourcePage *self, GtkListItem *item)
{
  fl_suspect_row_set_suspect (FL_SUSPECT_ROW (gtk_list_item_get_child (item)),
                              gtk_list_item_get_item (item),
                              fl_suspect_list_get_scale (self->suspects));
}

static void
fl_source_page_finalize (GObject *object)
{
  FlSourcePage *self = FL_SOURCE_PAGE (object);

  g_clear_object (&self->suspects);
  g_object_unref (self->version_action);
  g_free (self->file);

  G_OBJECT_CLASS (fl_source_page_parent_class)->finalize (object);
}

static void
fl_source_page_class_init (FlSourcePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_source_page_finalize;
  FL_PAGE_CLASS (klass)->show_case = fl_source_page_show_case;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/faultline/Faultline/ui/fl-source-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, fixed_button);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, vblind_button);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, path);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, notice);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, pane);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, legend);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, headline);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, evidence);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, level);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, ranking_notice);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, list);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, selection);
  gtk_widget_class_bind_template_child (widget_class, FlSourcePage, card);
  gtk_widget_class_bind_template_callback (widget_class, on_suspect_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_level_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_go_to_fault);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
fl_source_page_init (FlSourcePage *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (fl_heat_pane_get_view (self->pane), "line-picked",
                           G_CALLBACK (on_line_picked), self, G_CONNECT_SWAPPED);

  self->version = FL_VERSION_VD4J;
  self->version_action = g_simple_action_new_stateful (
      "version", G_VARIANT_TYPE_STRING, g_variant_new_string (fl_version_names[self->version]));
  g_signal_connect_object (self->version_action, "change-state", G_CALLBACK (on_version_chosen),
                           self, 0);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->version_action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "source", G_ACTION_GROUP (actions));
}

void
fl_source_page_get_place (FlSourcePage *self, FlVersion *version, const char **file, guint *line)
{
  *version = self->version;
  *file = self->file;
  *line = self->file != NULL ? self->line : 0;
}
