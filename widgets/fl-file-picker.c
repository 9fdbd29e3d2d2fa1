/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-file-picker.h"

#include "base/fl-file.h"
#include "fl-list-row.h"
#include "fl-template.h"
#include "model/fl-properties.h"

struct _FlFilePicker
{
  AdwBin parent_instance;

  char *file;

  GtkMenuButton *button;
  GtkEditable *search;
  GtkFilterListModel *matches;
};

G_DEFINE_FINAL_TYPE (FlFilePicker, fl_file_picker, ADW_TYPE_BIN)

static guint opening_signal;
static guint chosen_signal;

static void
on_opened (FlFilePicker *self)
{
  gtk_editable_set_text (self->search, "");
  g_signal_emit (self, opening_signal, 0);
}

static void
choose (FlFilePicker *self, guint position)
{
  g_autoptr (GtkStringObject) item = g_list_model_get_item (G_LIST_MODEL (self->matches), position);

  if (item == NULL)
    return;

  gtk_menu_button_popdown (self->button);
  g_signal_emit (self, chosen_signal, 0, gtk_string_object_get_string (item));
}

static void
choose_first (FlFilePicker *self)
{
  choose (self, 0);
}

static void
on_stop (FlFilePicker *self)
{
  gtk_menu_button_popdown (self->button);
}

static void
set_up_row (FlFilePicker *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, fl_list_row_new ());
}

static void
bind_row (FlFilePicker *self, GtkListItem *item)
{
  const char *path = gtk_string_object_get_string (gtk_list_item_get_item (item));

  fl_list_row_take (FL_LIST_ROW (gtk_list_item_get_child (item)),
                    (FlRowContents){ .title = g_strdup (fl_path_get_name (path)),
                                     .subtitle = g_path_get_dirname (path) });
}

static void
fl_file_picker_class_init (FlFilePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const FlProperty properties[] = {
    { "file", G_TYPE_STRING, G_STRUCT_OFFSET (FlFilePicker, file) },
    { NULL },
  };

  fl_class_install_properties (klass, properties);
  opening_signal = fl_class_add_signal (klass, "opening", 0);
  chosen_signal = fl_class_add_signal (klass, "chosen", 1, G_TYPE_STRING);

  fl_widget_class_set_template (widget_class, "fl-file-picker");
  gtk_widget_class_bind_template_child (widget_class, FlFilePicker, button);
  gtk_widget_class_bind_template_child (widget_class, FlFilePicker, search);
  gtk_widget_class_bind_template_child (widget_class, FlFilePicker, matches);
  gtk_widget_class_bind_template_callback (widget_class, on_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, choose_first);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
fl_file_picker_init (FlFilePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_file_picker_take_files (FlFilePicker *self, GPtrArray *files)
{
  g_autoptr (GtkStringList) list = NULL;

  g_ptr_array_add (files, NULL);
  list = gtk_string_list_new ((const char *const *) files->pdata);
  gtk_filter_list_model_set_model (self->matches, G_LIST_MODEL (list));
  g_ptr_array_unref (files);
}
