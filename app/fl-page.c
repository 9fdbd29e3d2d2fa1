#include "fl-page.h"

#include "fl-diff-view.h"
#include "fl-figure-view.h"
#include "fl-heat-pane.h"
#include "fl-notice.h"
#include "fl-suspect-card.h"

typedef struct
{
  FlCase *shown;
} FlPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FlPage, fl_page, ADW_TYPE_BIN)

FlCase *
fl_page_get_case (FlPage *self)
{
  return ((FlPagePrivate *) fl_page_get_instance_private (self))->shown;
}

static void
fl_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlPage *self = FL_PAGE (object);
  FlPagePrivate *priv = fl_page_get_instance_private (self);
  g_autoptr (FlCase) earlier = priv->shown;

  priv->shown = g_value_dup_object (value);
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), priv->shown != NULL);
  if (priv->shown != NULL)
    FL_PAGE_GET_CLASS (self)->show_case (
        self, priv->shown,
        earlier != NULL && fl_case_get_item (earlier) == fl_case_get_item (priv->shown));
}

static void
fl_page_finalize (GObject *object)
{
  FlPagePrivate *priv = fl_page_get_instance_private (FL_PAGE (object));

  g_clear_object (&priv->shown);

  G_OBJECT_CLASS (fl_page_parent_class)->finalize (object);
}

static void
fl_page_class_init (FlPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = fl_page_set_property;
  object_class->finalize = fl_page_finalize;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_object ("case", NULL, NULL, FL_TYPE_CASE,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  /* The widgets that the pages' templates name. */
  g_type_ensure (FL_TYPE_DIFF_VIEW);
  g_type_ensure (FL_TYPE_FIGURE_VIEW);
  g_type_ensure (FL_TYPE_HEAT_PANE);
  g_type_ensure (FL_TYPE_NOTICE);
  g_type_ensure (FL_TYPE_SUSPECT_CARD);
}

static void
fl_page_init (FlPage *self)
{
}
