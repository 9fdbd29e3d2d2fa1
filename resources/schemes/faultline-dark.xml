<?xml version="1.0" encoding="UTF-8"?>
<!-- Code lies on the heat, so its colours stay close to the ink's and differ mostly in weight. -->
<style-scheme id="faultline-dark" name="Faultline Dark" version="1.0">
  <style name="text" foreground="#f5f5f7" background="#1e1e1e"/>
  <style name="line-numbers" foreground="#b4b4bc" background="#1e1e1e"/>
  <style name="search-match" foreground="#ffffff" background="#1c68c4"/>
  <style name="def:comment" foreground="#b4b4bc" italic="true"/>
  <style name="def:doc-comment-element" foreground="#b4b4bc" italic="true"/>
  <style name="def:statement" foreground="#d6e6ff" bold="true"/>
  <style name="def:type" foreground="#d6e6ff" bold="true"/>
  <style name="def:preprocessor" foreground="#d6e6ff"/>
  <style name="def:string" foreground="#c9f7d8"/>
  <style name="def:special-char" foreground="#c9f7d8" bold="true"/>
  <style name="def:constant" foreground="#f3dcff"/>
</style-scheme>
