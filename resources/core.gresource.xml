<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/faultline/Faultline">
    <file>runner/Child.java</file>
    <file>runner/ClassFiles.java</file>
    <file>runner/Compilation.java</file>
    <file>runner/Driver.java</file>
    <file>runner/Instrumentation.java</file>
    <file>runner/JUnit3.java</file>
    <file>runner/JUnit4.java</file>
    <file>runner/JUnit5.java</file>
    <file>runner/JacocoProbes.java</file>
    <file>runner/LineProbes.java</file>
    <file>runner/Message.java</file>
    <file>runner/Probes.java</file>
    <file>runner/Recorder.java</file>
    <file>runner/Supervisor.java</file>
    <file>runner/TestMain.java</file>
  </gresource>
</gresources>
