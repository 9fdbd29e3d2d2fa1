<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-faultline-study">
    <comment>Faultline study</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.faultline"/>
  </mime-type>
  <mime-type type="application/x-faultline-spectrum">
    <comment>Faultline spectrum</comment>
    <magic>
      <match type="string" offset="0" value="\211FLSPEC\n"/>
    </magic>
    <glob pattern="*.flspec"/>
  </mime-type>
</mime-info>
