<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/faultline/Faultline">
    <file>style.css</file>
    <file>schemes/faultline-dark.xml</file>
    <file>schemes/faultline-light.xml</file>
    <file>ui/fl-bug-list.ui</file>
    <file>ui/fl-bug-row.ui</file>
    <file>ui/fl-compare-page.ui</file>
    <file>ui/fl-heat-pane.ui</file>
    <file>ui/fl-notice.ui</file>
    <file>ui/fl-result-card.ui</file>
    <file>ui/fl-source-page.ui</file>
    <file>ui/fl-suspect-card.ui</file>
    <file>ui/fl-suspect-row.ui</file>
    <file>ui/fl-timeline-page.ui</file>
    <file>ui/fl-window.ui</file>
  </gresource>
</gresources>
