<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-juliascope-scene">
    <comment>juliascope scene or film</comment>
    <sub-class-of type="application/toml"/>
    <generic-icon name="image-x-generic"/>
    <!-- Other TOML files have this ending too, so the first keys decide. -->
    <glob pattern="*.toml"/>
    <magic>
      <match type="string" offset="0" value="version = ">
        <match type="string" offset="11:13" value="\nformula = "/>
        <match type="string" offset="11:13" value="\nseed = "/>
        <match type="string" offset="11:13" value="\nplane = "/>
        <match type="string" offset="11:13" value="\nfps = "/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-kalles-fraktaler">
    <comment>Kalles Fraktaler location</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.kfr"/>
  </mime-type>
  <mime-type type="application/x-xaos-position">
    <comment>XaoS position</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.xpf"/>
  </mime-type>
</mime-info>
