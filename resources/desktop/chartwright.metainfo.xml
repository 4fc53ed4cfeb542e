<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>chartwright</id>
  <name>Chartwright</name>
  <summary>Make charts for rhythm games</summary>
  <description>
    <p>
      Chartwright is a chart editor for rhythm games. It reads and writes BMS, bmson, osu!mania and MIDI,
      and imports Quaver and StepMania.
    </p>
    <ul>
      <li>Keeps the difficulties of a song in step with its music</li>
      <li>Slices stems and turns MIDI notes into key sounds</li>
      <li>Checks a chart as you work, and lets you play-test it</li>
      <li>Zips a release, or exports an encrypted pack for a game</li>
    </ul>
  </description>
  <launchable type="desktop-id">chartwright.desktop</launchable>
  <provides>
    <binary>chartwright</binary>
    <binary>chartwright-cli</binary>
  </provides>
  <recommends>
    <control>keyboard</control>
    <control>pointing</control>
  </recommends>
  <content_rating type="oars-1.1"/>
</component>
