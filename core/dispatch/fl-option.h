/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "study/fl-settings.h"

typedef enum
{
  FL_OPTION_FLAG,
  FL_OPTION_TEXT,
  FL_OPTION_CHOICE,
  FL_OPTION_PARSED,

  /* An option of one of these types may be repeated, and its values add up. */
  FL_OPTION_LIST,
  FL_OPTION_CHOICE_SET,
  FL_OPTION_PATTERNS,
  FL_OPTION_SETTINGS,
} FlOptionType;

/* The member of a struct that receives an option's value. The macros below fill this in. */
typedef struct
{
  FlOptionType type;
  gsize offset;
  const char *const *choices;
  gboolean (*parse) (const char *text, gpointer member, GError **error);
} FlOptionTarget;

/* The offset of a member. It does not compile unless the member has the C type @Type. */
#define FL_OFFSET(Struct, member, Type)                                                            \
  _Generic(((Struct *) NULL)->member, __typeof__ (Type) : offsetof (Struct, member))

/* clang-format off */
#define FL_FLAG(Struct, member) { FL_OPTION_FLAG, FL_OFFSET (Struct, member, gboolean) }
#define FL_TEXT(Struct, member) { FL_OPTION_TEXT, FL_OFFSET (Struct, member, const char *) }
#define FL_LIST(Struct, member) { FL_OPTION_LIST, FL_OFFSET (Struct, member, GStrv) }

/* The same, for a member that is declared as read-only. */
#define FL_CONST_LIST(Struct, member) \
  { FL_OPTION_LIST, FL_OFFSET (Struct, member, const char *const *) }

/* One of @names, stored as its index in an enumeration. */
#define FL_CHOICE(Struct, member, names) \
  { FL_OPTION_CHOICE, FL_OFFSET (Struct, member, guint), names }

/* Any number of @names, stored as the bit 1 << index for each. */
#define FL_CHOICE_SET(Struct, member, names) \
  { FL_OPTION_CHOICE_SET, FL_OFFSET (Struct, member, guint), names }

/* File patterns, stored as fl_file_patterns_intern() returns them. */
#define FL_PATTERNS(Struct, member) { FL_OPTION_PATTERNS, FL_OFFSET (Struct, member, const char *) }

/* Settings, each given as NAME=VALUE. The member is never NULL. */
#define FL_SETTINGS(Struct, member) { FL_OPTION_SETTINGS, FL_OFFSET (Struct, member, FlSettings *) }

/* A value of the C type @Type, which @parse reads. Completion offers @names (nullable). */
#define FL_PARSED(Struct, member, Type, parse, names) \
  { FL_OPTION_PARSED, FL_OFFSET (Struct, member, Type), names, parse }
/* clang-format on */

/* A whole number from 1 up. */
#define FL_COUNT(Struct, member) FL_PARSED (Struct, member, guint, fl_option_parse_count, NULL)
gboolean fl_option_parse_count (const char *text, gpointer count, GError **error);

/* A fraction between 0 and 1, written as 95, 95% or 0.95. */
#define FL_SHARE(Struct, member) FL_PARSED (Struct, member, double, fl_option_parse_share, NULL)
gboolean fl_option_parse_share (const char *text, gpointer share, GError **error);

/* The seed of a random number generator. */
#define FL_SEED(Struct, member) FL_PARSED (Struct, member, guint64, fl_option_parse_seed, NULL)
gboolean fl_option_parse_seed (const char *text, gpointer seed, GError **error);

/* For parsers: stores the index of @text among @names in the guint at @index. */
gboolean fl_option_parse_choice (const char *const *names,
                                 const char *text,
                                 gpointer index,
                                 GError **error);

typedef enum
{
  /* A second value is refused, because a user might expect the two to add up. Without this flag,
   * the last value overrides the earlier ones. */
  FL_OPTION_ONCE = 1 << 0,
  FL_OPTION_HIDDEN = 1 << 1,      /* the help does not list it */
  FL_OPTION_WINDOW_ONLY = 1 << 2, /* faultline-cli does not accept it */
} FlOptionFlags;

/* An option of a command. An array of them ends with one that has no name. */
typedef struct
{
  const char *name;
  char short_name;
  FlOptionTarget target;
  const char *help;        /* not yet translated */
  const char *placeholder; /* stands for the value in the help; not yet translated */
  FlOptionFlags flags;
} FlOption;

/* Parses @texts, the values that were given for the option, into its member of the struct @values.
 * If there are none, the member keeps its default. The member may point into @texts. */
gboolean fl_option_store (const FlOption *self, GStrv texts, gpointer values, GError **error);

/* Frees what fl_option_store() has allocated in @values. */
void fl_option_clear (const FlOption *self, gpointer values);

/* Sets an error that means wrong usage, which is any in the domain G_OPTION_ERROR, and is FALSE. */
#define fl_fail_usage(error, ...)                                                                  \
  (g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, __VA_ARGS__), FALSE)

/* Turns *@error into wrong usage of @option, such as "--set", and returns FALSE. The message then
 * starts with the option and a colon. */
gboolean fl_blame_option (const char *option, GError **error);
