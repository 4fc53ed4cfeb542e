<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chartwright-project">
    <comment>Chartwright project</comment>
    <icon name="chartwright"/>
    <magic><match type="string" offset="0" value="CHARTPRJ"/></magic>
    <glob pattern="*.chartproj"/>
  </mime-type>
  <!-- Named here and not in the desktop entry: only a game can open a pack. -->
  <mime-type type="application/x-chartwright-pack">
    <comment>Encrypted chart pack</comment>
    <generic-icon name="package-x-generic"/>
    <magic><match type="string" offset="0" value="CHARTPAK"/></magic>
    <glob pattern="*.chartpack"/>
  </mime-type>
  <mime-type type="text/x-bms">
    <comment>BMS chart</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.bms"/>
    <glob pattern="*.bme"/>
    <glob pattern="*.bml"/>
    <glob pattern="*.pms"/>
  </mime-type>
  <mime-type type="application/x-bmson">
    <comment>bmson chart</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.bmson"/>
  </mime-type>
  <mime-type type="application/x-osu-beatmap">
    <comment>osu! beatmap</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.osu"/>
  </mime-type>
  <mime-type type="application/x-osu-beatmap-archive">
    <comment>osu! beatmap archive</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.osz"/>
  </mime-type>
  <mime-type type="application/x-quaver-map">
    <comment>Quaver map</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.qua"/>
  </mime-type>
  <mime-type type="application/x-quaver-mapset">
    <comment>Quaver mapset</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.qp"/>
  </mime-type>
  <mime-type type="text/x-stepmania">
    <comment>StepMania song</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sm"/>
    <glob pattern="*.ssc"/>
  </mime-type>
  <mime-type type="application/x-stepmania-package">
    <comment>StepMania package</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.smzip"/>
  </mime-type>
  <mime-type type="audio/midi">
    <glob pattern="*.rmi"/>
  </mime-type>
</mime-info>
