<?xml version="1.0" encoding="UTF-8"?>
<!-- Code lies on the heat, so its colours stay close to the ink's and differ mostly in weight. -->
<style-scheme id="faultline-light" name="Faultline Light" version="1.0">
  <style name="text" foreground="#1f1f23" background="#ffffff"/>
  <style name="line-numbers" foreground="#5c5c66" background="#ffffff"/>
  <style name="search-match" foreground="#ffffff" background="#1c68c4"/>
  <style name="def:comment" foreground="#5c5c66" italic="true"/>
  <style name="def:doc-comment-element" foreground="#5c5c66" italic="true"/>
  <style name="def:statement" foreground="#1a237e" bold="true"/>
  <style name="def:type" foreground="#1a237e" bold="true"/>
  <style name="def:preprocessor" foreground="#1a237e"/>
  <style name="def:string" foreground="#0b4a2a"/>
  <style name="def:special-char" foreground="#0b4a2a" bold="true"/>
  <style name="def:constant" foreground="#4a1466"/>
</style-scheme>
