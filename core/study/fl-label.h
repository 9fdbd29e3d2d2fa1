/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/fl-json.h"
#include "history/fl-category.h"

/* Two names of raters that are not people. The first stands for Faultline's suggestions, and has no
 * stored labels. The second has the labels that the raters agreed on. */
#define FL_RATER_SUGGESTED "suggested"
#define FL_RATER_CONSENSUS "consensus"

/* The category that one rater gave to the change to one test. */
typedef struct
{
  char *test;
  char *rater;
  FlCategory category;
  JsonObject *json;
} FlLabel;

/* (element-type FlLabel): a bug's labels, in order of test and rater. A label is kept even if the
 * bug no longer has its test. */
typedef GPtrArray FlLabels;

FlLabels *fl_labels_new (void);

/* Returns a new array of the labels of @test, whose name may have gained its package since. It has
 * one label for each rater, unless a rater's labels contradict each other. Such a rater counts as
 * having none. */
GPtrArray *fl_labels_select (FlLabels *self, const char *test);

/* Gives, replaces or, with FL_CATEGORY_NONE, takes away a label. A rater's name matches whatever
 * its letter case and its Unicode spelling. */
void fl_labels_set (FlLabels *self, const char *test, const char *rater, FlCategory category);

/* Both take the labels of one test. The first returns one rater's category. The second returns the
 * consensus, or else the category that more raters chose than any other, or else none. */
FlCategory fl_labels_get (GPtrArray *labels, const char *rater);
FlCategory fl_labels_decide (GPtrArray *labels);

gboolean fl_rater_check_name (const char *rater, GError **error);

void fl_labels_read (FlLabels *self, FlJsonReader *reader, JsonObject *bug);
JsonArray *fl_labels_write (FlLabels *self);
