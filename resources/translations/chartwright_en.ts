<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>FilesText</name>
    <message numerus="yes">
        <source>%1 (%n lanes)</source>
        <translation>
            <numerusform>%1 (%n lane)</numerusform>
            <numerusform>%1 (%n lanes)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Release</name>
    <message numerus="yes">
        <source>Released %n files to %1.</source>
        <translation>
            <numerusform>Released %n file to %1.</numerusform>
            <numerusform>Released %n files to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SongFileImport</name>
    <message numerus="yes">
        <source>A song can only be shared with the files in its own folder, and %n of these come from elsewhere.

Copy them into %1?</source>
        <translation>
            <numerusform>A song can only be shared with the files in its own folder, and %n of these comes from elsewhere.

Copy it into %1?</numerusform>
            <numerusform>A song can only be shared with the files in its own folder, and %n of these come from elsewhere.

Copy them into %1?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SoundCommands</name>
    <message numerus="yes">
        <source>Relinked %1 of %n missing files.</source>
        <translation>
            <numerusform>Relinked %1 of %n missing file.</numerusform>
            <numerusform>Relinked %1 of %n missing files.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cw::NewSongDialog</name>
    <message numerus="yes">
        <source>A MIDI file of %n notes</source>
        <translation>
            <numerusform>A MIDI file of %n note</numerusform>
            <numerusform>A MIDI file of %n notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cw::Player</name>
    <message numerus="yes">
        <source>The render lacks %n sounds. The first is %1</source>
        <translation>
            <numerusform>The render lacks %n sound. It is %1</numerusform>
            <numerusform>The render lacks %n sounds. The first is %1</numerusform>
        </translation>
    </message>
</context>
</TS>
