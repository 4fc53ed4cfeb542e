<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ActionList</name>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
</context>
<context>
    <name>BranchesText</name>
    <message>
        <source>Show other branches</source>
        <translation>別の分岐を表示</translation>
    </message>
    <message>
        <source>Add a #RANDOM block</source>
        <translation>#RANDOM ブロックを追加</translation>
    </message>
    <message>
        <source>How many branches should players draw one from?</source>
        <translation>プレイヤーが抽選する分岐の数はいくつにしますか？</translation>
    </message>
    <message>
        <source>Reopen with encoding</source>
        <translation>文字コードを指定して開き直す</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>日本語 (Shift_JIS)</translation>
    </message>
    <message>
        <source>Korean (CP949)</source>
        <translation>韓国語 (CP949)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>簡体字中国語 (GBK)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体字中国語 (Big5)</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>欧文 (Windows-1252)</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
        <source>Reopen with &amp;encoding</source>
        <translation>文字コードを指定して開き直す(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Branches</source>
        <translation>分岐(&amp;B)</translation>
    </message>
    <message>
        <source>Add a #RANDOM block…</source>
        <translation>#RANDOM ブロックを追加…</translation>
    </message>
    <message>
        <source>Move selection to where new notes go</source>
        <translation>選択範囲を新規ノートの配置先へ移動</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分岐</translation>
    </message>
    <message>
        <source>Kept lines</source>
        <translation>保持された行</translation>
    </message>
    <message>
        <source>Remove the #RANDOM block, keeping this branch</source>
        <translation>この分岐を残して #RANDOM ブロックを削除</translation>
    </message>
</context>
<context>
    <name>Difficulties</name>
    <message>
        <source>&amp;Add a difficulty…</source>
        <translation>差分を追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate the difficulty</source>
        <translation>差分を複製(&amp;D)</translation>
    </message>
    <message>
        <source>Remove the difficulty</source>
        <translation>差分を削除</translation>
    </message>
    <message>
        <source>&amp;Rename the difficulty…</source>
        <translation>差分の名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>Move the difficulty up</source>
        <translation>差分を上へ移動</translation>
    </message>
    <message>
        <source>Move the difficulty down</source>
        <translation>差分を下へ移動</translation>
    </message>
    <message>
        <source>Change the la&amp;yout…</source>
        <translation>レイアウトを変更(&amp;Y)…</translation>
    </message>
    <message>
        <source>Add a layout from a file…</source>
        <translation>ファイルからレイアウトを追加…</translation>
    </message>
    <message>
        <source>&amp;Previous difficulty</source>
        <translation>前の差分(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next difficulty</source>
        <translation>次の差分(&amp;N)</translation>
    </message>
    <message>
        <source>Show another &amp;ghosted or side by side</source>
        <translation>別の差分を重ねて、または並べて表示(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Linked to the song</source>
        <translation>曲にリンク(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Compare sounds</source>
        <translation>音を比較(&amp;C)</translation>
    </message>
    <message>
        <source>Compare sounds with a &amp;file…</source>
        <translation>ファイルと音を比較(&amp;F)…</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>リンク解除</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Add a difficulty</source>
        <translation>差分を追加</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>It starts with empty key lanes, and the whole song in the background.</source>
        <translation>鍵盤レーンは空で、曲全体がBGMレーンに入った状態から始まります。</translation>
    </message>
    <message>
        <source>Rename the difficulty</source>
        <translation>差分の名前を変更</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Change the layout</source>
        <translation>レイアウトを変更</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Notes in lanes that the new layout lacks go to the background. Mines and invisible notes in those lanes are removed.</source>
        <translation>新しいレイアウトにないレーンのノートはBGMレーンへ移ります。そのレーンの地雷と不可視ノートは削除されます。</translation>
    </message>
    <message>
        <source>Add a layout from a file</source>
        <translation>ファイルからレイアウトを追加</translation>
    </message>
    <message>
        <source>Layouts (*.json)</source>
        <translation>レイアウト (*.json)</translation>
    </message>
    <message>
        <source>Difficulties can now take the layout %1.</source>
        <translation>差分でレイアウト %1 を使えるようになりました。</translation>
    </message>
    <message>
        <source>Link a difficulty</source>
        <translation>差分をリンク</translation>
    </message>
    <message>
        <source>“%1” will take the sounds and the timing of “%2”. Its key notes stay wherever the song has a sound for them.</source>
        <translation>「%1」の音とタイミングを「%2」に合わせます。鍵盤ノートは、曲に対応する音がある箇所ではそのまま残ります。</translation>
    </message>
    <message>
        <source>Their tempos, stops, measure lengths or music offsets differ.</source>
        <translation>テンポ、ストップ、小節長、音源オフセットのいずれかが異なります。</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <translation>Lv %1</translation>
    </message>
    <message>
        <source>Linked: changes to the music reach it. Click to unlink.</source>
        <translation>リンク中: 曲への変更が反映されます。クリックで解除します。</translation>
    </message>
    <message>
        <source>Not linked: its music is its own. Click to link.</source>
        <translation>リンクなし: 曲は独立しています。クリックでリンクします。</translation>
    </message>
    <message>
        <source>Click to show it ghosted, side by side, or not at all.</source>
        <translation>クリックで、重ねて表示、並べて表示、非表示を切り替えます。</translation>
    </message>
    <message>
        <source>They sound the same.</source>
        <translation>鳴る音は同じです。</translation>
    </message>
    <message>
        <source>Differences: %1</source>
        <translation>相違: %1</translation>
    </message>
    <message>
        <source>Differences: %1, of which the first %2 are listed</source>
        <translation>相違: %1 (最初の %2 件を表示)</translation>
    </message>
    <message>
        <source>Open a song to compare its sounds.</source>
        <translation>音を比較するには曲を開いてください。</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Compare with a file</source>
        <translation>ファイルと比較</translation>
    </message>
    <message>
        <source>This song has one chart. Pick a file to compare it with.</source>
        <translation>この曲の譜面は1つだけです。比較するファイルを選んでください。</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>欠落</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>ズレ</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>小節</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>キー音</translation>
    </message>
    <message>
        <source>The song changed. Linked difficulties that followed: %1</source>
        <translation>曲が変わりました。追従したリンク中の差分: %1</translation>
    </message>
    <message>
        <source>Difficulties</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Sound differences</source>
        <translation>音ズレ比較</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>レイアウト(&amp;L):</translation>
    </message>
    <message>
        <source>Click: edit the difficulty · Double-click: rename · Right-click: more</source>
        <translation>クリック: 差分を編集 · ダブルクリック: 名前を変更 · 右クリック: その他</translation>
    </message>
    <message>
        <source>Open a song, or start a new one, to list its difficulties.</source>
        <translation>曲を開くか新規作成すると、差分の一覧が表示されます。</translation>
    </message>
    <message>
        <source>Click: go to the difference</source>
        <translation>クリック: 相違箇所へ移動</translation>
    </message>
</context>
<context>
    <name>DraftDialog</name>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>下書き</translation>
    </message>
    <message>
        <source>&amp;Density:</source>
        <translation>密度(&amp;D):</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>シード(&amp;S):</translation>
    </message>
    <message>
        <source>Draft a chart</source>
        <translation>譜面を下書き</translation>
    </message>
    <message>
        <source> notes a second</source>
        <translation> ノート/秒</translation>
    </message>
    <message>
        <source>About 2 notes a second is easy, 7 is hard and 12 is for experts. Another seed gives other patterns. The music stays as it is.</source>
        <translation>毎秒2ノート程度で易しく、7で難しく、12で上級者向けです。シードを変えると別の配置になります。曲は変わりません。</translation>
    </message>
    <message>
        <source>&amp;Fill:</source>
        <translation>対象(&amp;F):</translation>
    </message>
    <message>
        <source>Selected notes</source>
        <translation>選択中のノート</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>時間範囲</translation>
    </message>
    <message>
        <source>New difficulty</source>
        <translation>新しい差分</translation>
    </message>
    <message>
        <source>This difficulty</source>
        <translation>この差分</translation>
    </message>
    <message>
        <source>This difficulty, in place of its notes</source>
        <translation>この差分 (今のノートを置き換える)</translation>
    </message>
    <message>
        <source>Drafting…</source>
        <translation>下書き中…</translation>
    </message>
    <message>
        <source>The song was reloaded meanwhile. Draft it again.</source>
        <translation>処理中に曲が再読み込みされました。もう一度下書きしてください。</translation>
    </message>
    <message>
        <source>Notes drafted: %L1 (%L2 a second)</source>
        <translation>下書きしたノート: %L1 (毎秒 %L2)</translation>
    </message>
    <message>
        <source>Dra&amp;ft a chart…</source>
        <translation>譜面を下書き(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Prefer the sounds that other difficulties play</source>
        <translation>他の差分が演奏するキー音を優先する(&amp;P)</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>Bookmark at %1</source>
        <translation>%1 のブックマーク</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>Bookmark %1</source>
        <translation>ブックマーク %1</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>%1  (%2)</source>
        <translation>%1  (%2)</translation>
    </message>
    <message>
        <source>Add or rename a &amp;bookmark…</source>
        <translation>ブックマークを追加・名前変更(&amp;B)…</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>ブックマークを削除</translation>
    </message>
    <message>
        <source>&amp;Next bookmark</source>
        <translation>次のブックマーク(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous bookmark</source>
        <translation>前のブックマーク(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go to a bookmark…</source>
        <translation>ブックマークへ移動(&amp;G)…</translation>
    </message>
    <message>
        <source>The notes on the clipboard cannot be read. Copy them again.</source>
        <translation>クリップボードのノートを読み取れません。もう一度コピーしてください。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>The clipboard holds no notes.</source>
        <translation>クリップボードにノートがありません。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Sounds added to the music: %1</source>
        <translation>曲に追加された音: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy for BMSE</source>
        <translation>BMSE 用にコピー</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Paste in place</source>
        <translation>同じ位置に貼り付け</translation>
    </message>
    <message>
        <source>Paste the pattern only</source>
        <translation>配置だけを貼り付け</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>キー音なし</translation>
    </message>
    <message>
        <source>Find and replace sounds</source>
        <translation>キー音の検索と置換</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>&amp;Find:</source>
        <translation>検索(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Replace with:</source>
        <translation>置換後(&amp;R):</translation>
    </message>
    <message>
        <source>&amp;In:</source>
        <translation>範囲(&amp;I):</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>選択範囲</translation>
    </message>
    <message>
        <source>The whole chart</source>
        <translation>譜面全体</translation>
    </message>
    <message>
        <source>Replace sound</source>
        <translation>キー音を置換</translation>
    </message>
    <message>
        <source>Notes changed: %1</source>
        <translation>変更したノート: %1</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete with the sound</source>
        <translation>音ごと削除</translation>
    </message>
    <message>
        <source>&amp;Find and replace sounds…</source>
        <translation>キー音の検索と置換(&amp;F)…</translation>
    </message>
    <message>
        <source>The song has no sound called “%1”. Pick one from the list.</source>
        <translation>この曲に「%1」というキー音はありません。一覧から選んでください。</translation>
    </message>
    <message>
        <source>Step entry is off.</source>
        <translation>ステップ入力はオフです。</translation>
    </message>
    <message>
        <source>Step entry: a digit places a note at the cursor, Shift+digit ends a hold there, and the arrows move on and pick the sound.</source>
        <translation>ステップ入力: 数字キーでカーソル位置にノートを配置、Shift+数字でロングノートの終点、矢印キーで移動とキー音の選択。</translation>
    </message>
    <message>
        <source>This layout has no lane %1.</source>
        <translation>このレイアウトにレーン %1 はありません。</translation>
    </message>
    <message>
        <source>Select notes to send, or turn on step entry in the Notes menu.</source>
        <translation>送るノートを選択するか、「ノート」メニューでステップ入力をオンにしてください。</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>長さを変更</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Send to a lane</source>
        <translation>レーンへ送る</translation>
    </message>
    <message>
        <source>Send to the background</source>
        <translation>BGMレーンへ送る</translation>
    </message>
    <message>
        <source>Send the earliest note</source>
        <translation>先頭のノートを送る</translation>
    </message>
    <message>
        <source>Send the &amp;earliest to</source>
        <translation>先頭のノートの送り先(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Send to</source>
        <translation>送り先(&amp;S)</translation>
    </message>
    <message>
        <source>The background</source>
        <translation>BGMレーン</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>レーン %1</translation>
    </message>
    <message>
        <source>Step entr&amp;y</source>
        <translation>ステップ入力(&amp;Y)</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>移動(&amp;V)</translation>
    </message>
    <message>
        <source>A step later</source>
        <translation>1グリッド後へ</translation>
    </message>
    <message>
        <source>A step earlier</source>
        <translation>1グリッド前へ</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左へ</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右へ</translation>
    </message>
    <message>
        <source>Cursor to the next note</source>
        <translation>カーソルを次のノートへ</translation>
    </message>
    <message>
        <source>Cursor to the previous note</source>
        <translation>カーソルを前のノートへ</translation>
    </message>
    <message>
        <source>A step longer</source>
        <translation>1グリッド長く</translation>
    </message>
    <message>
        <source>A step shorter</source>
        <translation>1グリッド短く</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>伸縮</translation>
    </message>
    <message>
        <source>&amp;Multiply by:</source>
        <translation>掛ける数(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;Divide by:</source>
        <translation>割る数(&amp;D):</translation>
    </message>
    <message>
        <source>Distances count from the first selected item. 2 and 3 turn 8ths into triplets.</source>
        <translation>距離は選択範囲の先頭から測ります。2 と 3 なら8分が3連符になります。</translation>
    </message>
    <message>
        <source>Shift in time</source>
        <translation>時間方向にずらす</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>ずらす</translation>
    </message>
    <message>
        <source>&amp;Steps:</source>
        <translation>ステップ数(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Each of:</source>
        <translation>1ステップ(&amp;E):</translation>
    </message>
    <message>
        <source>Steps are parts of a 4/4 measure. A negative number goes earlier.</source>
        <translation>ステップは 4/4 の小節を等分したものです。負の数で前へずれます。</translation>
    </message>
    <message>
        <source>Make &amp;long</source>
        <translation>ロングノートにする(&amp;L)</translation>
    </message>
    <message>
        <source>Make s&amp;hort</source>
        <translation>単ノートにする(&amp;H)</translation>
    </message>
    <message>
        <source>Make normal</source>
        <translation>通常ノートにする</translation>
    </message>
    <message>
        <source>Make invisible</source>
        <translation>不可視ノートにする</translation>
    </message>
    <message>
        <source>Make mines</source>
        <translation>地雷にする</translation>
    </message>
    <message>
        <source>Give the current sound</source>
        <translation>現在のキー音を割り当てる</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>ミラー(&amp;M)</translation>
    </message>
    <message>
        <source>Shu&amp;ffle lanes</source>
        <translation>レーンをシャッフル(&amp;F)</translation>
    </message>
    <message>
        <source>Shift lanes left</source>
        <translation>レーンを左へずらす</translation>
    </message>
    <message>
        <source>Shift lanes right</source>
        <translation>レーンを右へずらす</translation>
    </message>
    <message>
        <source>Shift in &amp;time…</source>
        <translation>時間方向にずらす(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>前後を反転(&amp;R)</translation>
    </message>
    <message>
        <source>Stretch 2:1</source>
        <translation>2:1 に伸ばす</translation>
    </message>
    <message>
        <source>Stretch 1:2</source>
        <translation>1:2 に縮める</translation>
    </message>
    <message>
        <source>Stret&amp;ch…</source>
        <translation>伸縮(&amp;C)…</translation>
    </message>
    <message>
        <source>Re-sna&amp;p</source>
        <translation>グリッドに合わせ直す(&amp;P)</translation>
    </message>
    <message>
        <source>Select by</source>
        <translation>条件で選択</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>&amp;Sound:</source>
        <translation>キー音(&amp;S):</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Lane:</source>
        <translation>レーン:</translation>
    </message>
    <message>
        <source>Kind:</source>
        <translation>種類:</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>単ノート</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ロングノート</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>不可視</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>BGM</translation>
    </message>
    <message>
        <source>Note &amp;value:</source>
        <translation>音価(&amp;V):</translation>
    </message>
    <message>
        <source>A row with nothing ticked allows any. Note value 4 is on the beat, 8 an off-beat and 12 a triplet.</source>
        <translation>何もチェックしていない行はすべてが対象です。音価 4 は表拍、8 は裏拍、12 は3連符です。</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>すべて(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>選択解除(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>反転(&amp;I)</translation>
    </message>
    <message>
        <source>The cursor&apos;s &amp;measure</source>
        <translation>カーソルのある小節(&amp;M)</translation>
    </message>
    <message>
        <source>The same &amp;sound everywhere</source>
        <translation>同じキー音をすべて(&amp;S)</translation>
    </message>
    <message>
        <source>Notes with no sound</source>
        <translation>キー音のないノート</translation>
    </message>
    <message>
        <source>&amp;By lane, sound, kind or note value…</source>
        <translation>レーン・キー音・種類・音価で選択(&amp;B)…</translation>
    </message>
    <message>
        <source>Place note</source>
        <translation>ノートを配置</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>This lane has no note before the cursor. Place the hold&apos;s head first.</source>
        <translation>このレーンにはカーソルより前のノートがありません。先にロングノートの始点を置いてください。</translation>
    </message>
    <message>
        <source>&amp;Measures:</source>
        <translation>小節数(&amp;M):</translation>
    </message>
    <message>
        <source>Measure length</source>
        <translation>小節長</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>&amp;Length:</source>
        <translation>長さ(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;From measure:</source>
        <translation>開始小節(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Notes:</source>
        <translation>ノート(&amp;N):</translation>
    </message>
    <message>
        <source>Keep notes where they sound</source>
        <translation>鳴るタイミングを保つ</translation>
    </message>
    <message>
        <source>Keep their place in the measure</source>
        <translation>小節内の位置を保つ</translation>
    </message>
    <message>
        <source>Cut what overflows</source>
        <translation>はみ出す分を削除する</translation>
    </message>
    <message>
        <source>Scale the measure&apos;s notes</source>
        <translation>小節内のノートを伸縮する</translation>
    </message>
    <message>
        <source>Type a length such as 3/4 or 0.75.</source>
        <translation>3/4 や 0.75 のように長さを入力してください。</translation>
    </message>
    <message>
        <source>Insert measures</source>
        <translation>小節を挿入</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>挿入</translation>
    </message>
    <message>
        <source>&amp;Before measure:</source>
        <translation>この小節の前(&amp;B):</translation>
    </message>
    <message>
        <source>Remove measures</source>
        <translation>小節を削除</translation>
    </message>
    <message>
        <source>Their notes and sounds go too, in every linked difficulty.</source>
        <translation>その小節のノートと音も、リンク中のすべての差分から削除されます。</translation>
    </message>
    <message>
        <source>Add an image</source>
        <translation>画像を追加</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>&amp;Shown as:</source>
        <translation>表示方法(&amp;S):</translation>
    </message>
    <message>
        <source>The base image</source>
        <translation>ベース画像</translation>
    </message>
    <message>
        <source>A layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>A second layer</source>
        <translation>第2レイヤー</translation>
    </message>
    <message>
        <source>The miss image</source>
        <translation>ミス画像</translation>
    </message>
    <message>
        <source>Measure &amp;length…</source>
        <translation>小節長(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Insert measures…</source>
        <translation>小節を挿入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Remove measures…</source>
        <translation>小節を削除(&amp;R)…</translation>
    </message>
    <message>
        <source>Insert the time range</source>
        <translation>時間範囲を挿入</translation>
    </message>
    <message>
        <source>Remove the time range</source>
        <translation>時間範囲を削除</translation>
    </message>
    <message>
        <source>Add an i&amp;mage…</source>
        <translation>画像を追加(&amp;M)…</translation>
    </message>
    <message>
        <source>Notes that found no sound in the background: %1</source>
        <translation>BGMレーンにキー音が見つからなかったノート: %1</translation>
    </message>
    <message>
        <source>No note matches.</source>
        <translation>該当するノートはありません。</translation>
    </message>
</context>
<context>
    <name>FieldPage</name>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>such as Hard</source>
        <translation>例: Hard</translation>
    </message>
    <message>
        <source>1 beginner to 5 insane</source>
        <translation>1 入門 ～ 5 発狂</translation>
    </message>
    <message>
        <source>0 very hard to 4 very easy</source>
        <translation>0 激辛 ～ 4 激甘</translation>
    </message>
    <message>
        <source>Statistics suggests one</source>
        <translation>「統計」に推奨値あり</translation>
    </message>
    <message>
        <source>1 long, 2 charge, 3 hell</source>
        <translation>1 LN、2 CN、3 HCN</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1を設定</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>テンポ</translation>
    </message>
    <message>
        <source>Set tempo</source>
        <translation>テンポを設定</translation>
    </message>
    <message>
        <source>The tempo at the start, in BPM.</source>
        <translation>開始時のテンポ (BPM)。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Set music offset</source>
        <translation>音源オフセットを設定</translation>
    </message>
    <message>
        <source>How many seconds into the music measure 0 starts.</source>
        <translation>音源の何秒目から小節 0 が始まるか。</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>%1を譜面ごとに設定</translation>
    </message>
    <message>
        <source>%1 s, to the last note</source>
        <translation>%1 秒 (自動)</translation>
    </message>
    <message>
        <source>This chart has a value of its own. Click to use the song&apos;s, &quot;%1&quot;.</source>
        <translation>この譜面には独自の値があります。クリックで曲の値「%1」を使います。</translation>
    </message>
    <message>
        <source>The song&apos;s value, for all its charts. Click to give this chart its own.</source>
        <translation>全譜面に共通の曲の値です。クリックでこの譜面に独自の値を設定します。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Use the song&apos;s value</source>
        <translation>曲の値を使う</translation>
    </message>
    <message>
        <source>Give this chart its own value</source>
        <translation>この譜面に独自の値を設定</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>FilesText</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Charts: %1, notes: %L2, background: %L3</source>
        <translation>譜面: %1、ノート: %L2、BGM: %L3</translation>
    </message>
    <message>
        <source>It %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Earlier saves</source>
        <translation>保存履歴</translation>
    </message>
    <message>
        <source>What “%1” held before each of its last saves. Restoring changes this tab; the file stays as it is until you save.</source>
        <translation>「%1」の、最近の各保存の直前の内容です。復元はこのタブだけを変更し、保存するまでファイルは変わりません。</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存日時</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>&amp;Open in new tab</source>
        <translation>新しいタブで開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1 has no earlier saves yet.</source>
        <translation>%1 の保存履歴はまだありません。</translation>
    </message>
    <message>
        <source>Restored the save of %1.</source>
        <translation>%1 の保存を復元しました。</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新規(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open song &amp;folder…</source>
        <translation>曲フォルダーを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Open the &amp;demo song</source>
        <translation>デモ曲を開く(&amp;D)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import as difficulty…</source>
        <translation>差分としてインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Import as difficulty</source>
        <translation>差分としてインポート</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Save chart cop&amp;y as…</source>
        <translation>譜面のコピーを保存(&amp;Y)…</translation>
    </message>
    <message>
        <source>Set &amp;passphrase…</source>
        <translation>パスフレーズを設定(&amp;P)…</translation>
    </message>
    <message>
        <source>Re&amp;move passphrase…</source>
        <translation>パスフレーズを解除(&amp;M)…</translation>
    </message>
    <message>
        <source>Without a passphrase, anyone can open the project and its earlier saves.</source>
        <translation>パスフレーズがないと、誰でもプロジェクトとその保存履歴を開けます。</translation>
    </message>
    <message>
        <source>&amp;Remove and save</source>
        <translation>解除して保存(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Earlier sa&amp;ves…</source>
        <translation>保存履歴(&amp;V)…</translation>
    </message>
    <message>
        <source>Recover &amp;unsaved work…</source>
        <translation>未保存の作業を復旧(&amp;U)…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>復旧できる未保存の作業はありません。</translation>
    </message>
    <message>
        <source>The recovery copy cannot be written, so unsaved edits would not survive a crash. Save your work soon.

%1</source>
        <translation>復旧用コピーを書き込めないため、クラッシュすると未保存の編集が失われます。早めに保存してください。

%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n lanes)</source>
        <translation>
            <numerusform>%1 (%n レーン)</numerusform>
        </translation>
    </message>
    <message>
        <source>New song</source>
        <translation>新しい曲</translation>
    </message>
    <message>
        <source> BPM</source>
        <translation> BPM</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>タイトル(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>レイアウト(&amp;L):</translation>
    </message>
    <message>
        <source>Te&amp;mpo:</source>
        <translation>テンポ(&amp;M):</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Unpacked to %1.</source>
        <translation>%1 に展開しました。</translation>
    </message>
    <message>
        <source>Opened %1.</source>
        <translation>%1 を開きました。</translation>
    </message>
    <message>
        <source>Problems found while reading: %1. The Problems panel lists them.</source>
        <translation>読み込み中に見つかった問題: %1。「問題」パネルに一覧があります。</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>That passphrase does not open “%1”. Try again.</source>
        <translation>そのパスフレーズでは「%1」を開けません。もう一度入力してください。</translation>
    </message>
    <message>
        <source>“%1” is protected by a passphrase.</source>
        <translation>「%1」はパスフレーズで保護されています。</translation>
    </message>
    <message>
        <source>Other files that did not open: %1.</source>
        <translation>ほかに開けなかったファイル: %1。</translation>
    </message>
    <message>
        <source>Difficulties imported: %1. Linked, since their timing and sound match the song&apos;s: %2.</source>
        <translation>インポートした差分: %1。タイミングと音が曲と一致したためリンクした差分: %2。</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>「%1」はすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>履歴を消去(&amp;C)</translation>
    </message>
    <message>
        <source>Charts and songs</source>
        <translation>譜面と曲</translation>
    </message>
    <message>
        <source>Zipped song</source>
        <translation>zip 形式の曲</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open song folder</source>
        <translation>曲フォルダーを開く</translation>
    </message>
    <message>
        <source>Before saving</source>
        <translation>保存する前に</translation>
    </message>
    <message>
        <source>“%1” cannot hold everything. Nothing has been written yet.</source>
        <translation>「%1」にはすべての内容を保存できません。まだ何も書き込んでいません。</translation>
    </message>
    <message>
        <source>Save &amp;anyway</source>
        <translation>このまま保存(&amp;A)</translation>
    </message>
    <message>
        <source>Save as &amp;project…</source>
        <translation>プロジェクトとして保存(&amp;P)…</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>パスフレーズ</translation>
    </message>
    <message>
        <source>&amp;Passphrase:</source>
        <translation>パスフレーズ(&amp;P):</translation>
    </message>
    <message>
        <source>Set passphrase</source>
        <translation>パスフレーズを設定</translation>
    </message>
    <message>
        <source>The project file, its recovery copies and its earlier saves will open only with this passphrase. Nobody can bring it back if you forget it. Sound files are not covered.</source>
        <translation>プロジェクトファイル、復旧用コピー、保存履歴は、このパスフレーズでしか開けなくなります。忘れると誰にも復元できません。音声ファイルは対象外です。</translation>
    </message>
    <message>
        <source>&amp;Again:</source>
        <translation>再入力(&amp;A):</translation>
    </message>
    <message>
        <source>Set and save</source>
        <translation>設定して保存</translation>
    </message>
    <message>
        <source>The two differ.</source>
        <translation>2つの入力が一致しません。</translation>
    </message>
    <message>
        <source>Delete this unsaved work for good?</source>
        <translation>この未保存の作業を完全に削除しますか？</translation>
    </message>
    <message>
        <source>&amp;Keep it</source>
        <translation>残す(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>未保存の作業を復旧</translation>
    </message>
    <message>
        <source>Chartwright ended before these songs were saved. Restoring opens them as they were then; their files stay as they are until you save.</source>
        <translation>これらの曲を保存する前に Chartwright が終了しました。復元すると当時の状態で開きます。保存するまでファイルは変わりません。</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation>最終編集</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>破棄(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>後で(&amp;L)</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>一度も保存されていません</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since it was opened.</source>
        <translation>「%1」は、開いた後に別のプログラムによって変更されています。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>Save chart copy as</source>
        <translation>譜面のコピーを保存</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>“%1” is open in a tab. Close that first, or choose another name.</source>
        <translation>「%1」はタブで開かれています。先に閉じるか、別の名前を選んでください。</translation>
    </message>
    <message>
        <source>“%1” was not saved.

%2</source>
        <translation>「%1」は保存されませんでした。

%2</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存しています…</translation>
    </message>
    <message>
        <source>Only a project file has a passphrase. Anyone can read this file.</source>
        <translation>パスフレーズを設定できるのはプロジェクトファイルだけです。このファイルは誰でも読めます。</translation>
    </message>
    <message>
        <source>“%1” looks for its sounds and images in its own folder, which lacks %2 of them. Copy them there?</source>
        <translation>「%1」は音と画像を自身のフォルダーから探しますが、そこには %2 個が足りません。コピーしますか？</translation>
    </message>
    <message>
        <source>&amp;Copy them</source>
        <translation>コピーする(&amp;C)</translation>
    </message>
    <message>
        <source>Save &amp;without them</source>
        <translation>コピーせずに保存(&amp;W)</translation>
    </message>
    <message>
        <source>Saved a copy of the chart as %1.</source>
        <translation>譜面のコピーを %1 として保存しました。</translation>
    </message>
    <message>
        <source>Saved one chart as %1, and not the others.</source>
        <translation>譜面を1つだけ %1 として保存しました。ほかの譜面は保存されていません。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>“%1” has unsaved changes. Save them?</source>
        <translation>「%1」に未保存の変更があります。保存しますか？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>What would be lost</source>
        <translation>失われる内容</translation>
    </message>
    <message>
        <source>This reads the file afresh. Undo or save your edits first.</source>
        <translation>ファイルを読み直します。先に編集を元に戻すか保存してください。</translation>
    </message>
    <message>
        <source>Only a project file keeps the groups and colours of sounds.</source>
        <translation>キー音のグループと色はプロジェクトファイルにのみ保存されます。</translation>
    </message>
</context>
<context>
    <name>FrameProfile</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>ストリップ</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ノート</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Of 16.66 ms</source>
        <translation>16.66 ms 中</translation>
    </message>
    <message>
        <source>Notes drawn</source>
        <translation>描画ノート数</translation>
    </message>
    <message>
        <source>Measures drawn</source>
        <translation>描画小節数</translation>
    </message>
</context>
<context>
    <name>Gesture</name>
    <message>
        <source>Double-click: edit · Drag: move · Right click: remove</source>
        <translation>ダブルクリック: 編集 · ドラッグ: 移動 · 右クリック: 削除</translation>
    </message>
    <message>
        <source>Right click: pick its sound</source>
        <translation>右クリック: キー音を取得</translation>
    </message>
    <message>
        <source>Right click: remove</source>
        <translation>右クリック: 削除</translation>
    </message>
    <message>
        <source>Drag sideways: move · Drag up: hold · %1</source>
        <translation>横にドラッグ: 移動 · 上にドラッグ: ロングノート · %1</translation>
    </message>
    <message>
        <source>Drag: move · Ctrl+drag: copy · Shift+drag: resize · %1</source>
        <translation>ドラッグ: 移動 · Ctrl+ドラッグ: コピー · Shift+ドラッグ: 長さ変更 · %1</translation>
    </message>
    <message>
        <source>Click: place</source>
        <translation>クリック: 配置</translation>
    </message>
    <message>
        <source>Click: take %1 from the background</source>
        <translation>クリック: BGMレーンから %1 を取る</translation>
    </message>
    <message>
        <source>Click: add %1 to the song</source>
        <translation>クリック: %1 を曲に追加</translation>
    </message>
    <message>
        <source>Click: set the cursor · Drag: time range · Double-click: measure length</source>
        <translation>クリック: カーソル · ドラッグ: 時間範囲 · ダブルクリック: 小節長</translation>
    </message>
    <message>
        <source>Click: set the cursor · Drag: time range</source>
        <translation>クリック: カーソル · ドラッグ: 時間範囲</translation>
    </message>
    <message>
        <source>Click: add an event</source>
        <translation>クリック: イベントを追加</translation>
    </message>
    <message>
        <source>Drag: select · Ctrl: toggle · Shift: add</source>
        <translation>ドラッグ: 選択 · Ctrl: 切り替え · Shift: 追加</translation>
    </message>
    <message>
        <source>%1 · Shift+drag: paint a run</source>
        <translation>%1 · Shift+ドラッグ: 連続配置</translation>
    </message>
    <message>
        <source>%1 · Drag: hold · Shift+drag: paint a run · Ctrl: invisible · Ctrl+Shift: mine</source>
        <translation>%1 · ドラッグ: ロングノート · Shift+ドラッグ: 連続配置 · Ctrl: 不可視 · Ctrl+Shift: 地雷</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>長さを変更</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Place note</source>
        <translation>ノートを配置</translation>
    </message>
    <message>
        <source>Paint notes</source>
        <translation>ノートを連続配置</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル (英語)(&amp;M)</translation>
    </message>
    <message>
        <source>A &amp;first chart in ten minutes</source>
        <translation>10分で作る最初の譜面(&amp;F)</translation>
    </message>
    <message>
        <source>Coming from &amp;BMSE or μBMSC</source>
        <translation>BMSE・μBMSC からの移行(&amp;B)</translation>
    </message>
</context>
<context>
    <name>InPlace</name>
    <message>
        <source>Set image</source>
        <translation>画像を設定</translation>
    </message>
    <message>
        <source>Measure length</source>
        <translation>小節長</translation>
    </message>
    <message>
        <source>Keep notes where they sound</source>
        <translation>鳴るタイミングを保つ</translation>
    </message>
    <message>
        <source>Keep their place in the measure</source>
        <translation>小節内の位置を保つ</translation>
    </message>
    <message>
        <source>Cut what overflows</source>
        <translation>はみ出す分を削除する</translation>
    </message>
    <message>
        <source>Scale the measure&apos;s notes</source>
        <translation>小節内のノートを伸縮する</translation>
    </message>
    <message>
        <source>Type a number above zero, such as 187.5.</source>
        <translation>187.5 のように 0 より大きい数を入力してください。</translation>
    </message>
    <message>
        <source>Type a number, such as 1.5.</source>
        <translation>1.5 のように数を入力してください。</translation>
    </message>
    <message>
        <source>A stop counts in 192nds of a 4/4 measure: 48 is one beat.</source>
        <translation>ストップは 4/4 の小節の 1/192 単位です。48 で1拍です。</translation>
    </message>
    <message>
        <source>Type a length such as 3/4 or 0.75.</source>
        <translation>3/4 や 0.75 のように長さを入力してください。</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>Stopping…</source>
        <translation>中止しています…</translation>
    </message>
</context>
<context>
    <name>LanguageText</name>
    <message>
        <source>Restart Chartwright to change the language.</source>
        <translation>言語を切り替えるには Chartwright を再起動してください。</translation>
    </message>
    <message>
        <source>This language is model-translated, and no native speaker has reviewed it.</source>
        <translation>この日本語は AI モデルによる翻訳で、ネイティブスピーカーの校閲を受けていません。</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>言語 / Language(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>%1 (model-translated, unreviewed)</source>
        <translation>%1 (AI モデルによる翻訳・未校閲)</translation>
    </message>
</context>
<context>
    <name>MidiActions</name>
    <message>
        <source>Add MIDI tracks…</source>
        <translation>MIDI トラックを追加…</translation>
    </message>
    <message>
        <source>Export note sheet for a DAW…</source>
        <translation>DAW 用のノートシートを書き出す…</translation>
    </message>
    <message>
        <source>Swap voices for the DAW&apos;s render…</source>
        <translation>ボイスを DAW の書き出し音声に差し替える…</translation>
    </message>
    <message>
        <source>Pitch view</source>
        <translation>ピッチビュー</translation>
    </message>
    <message>
        <source>MIDI files (*.mid *.midi *.MID *.rmi)</source>
        <translation>MIDI ファイル (*.mid *.midi *.MID *.rmi)</translation>
    </message>
    <message>
        <source>Add MIDI tracks</source>
        <translation>MIDI トラックを追加</translation>
    </message>
    <message>
        <source>Reading MIDI</source>
        <translation>MIDI を読み込み中</translation>
    </message>
    <message>
        <source>Notes added to the background: %1.</source>
        <translation>BGMレーンに追加したノート: %1。</translation>
    </message>
    <message>
        <source>The song keeps its own tempo and measures, and the notes their beats.</source>
        <translation>曲のテンポと小節はそのままで、ノートは拍の位置を保ちます。</translation>
    </message>
    <message>
        <source>Export note sheet</source>
        <translation>ノートシートを書き出す</translation>
    </message>
    <message>
        <source>Voices in the sheet: %1. Render it from its start, at 120 BPM, to one file.</source>
        <translation>シート内のボイス: %1。先頭から 120 BPM で、1つのファイルに書き出してください。</translation>
    </message>
    <message>
        <source>The note sheet that the DAW was given</source>
        <translation>DAW に渡したノートシート</translation>
    </message>
    <message>
        <source>The DAW&apos;s render of the sheet</source>
        <translation>DAW でシートを書き出した音声</translation>
    </message>
    <message>
        <source>Reading the render</source>
        <translation>書き出し音声を読み込み中</translation>
    </message>
    <message>
        <source>Swap voices for render</source>
        <translation>ボイスを書き出し音声に差し替え</translation>
    </message>
    <message>
        <source>Voices swapped: %1.</source>
        <translation>差し替えたボイス: %1。</translation>
    </message>
    <message>
        <source>Silent in the render, and left as MIDI voices: %1.</source>
        <translation>書き出し音声で無音だったため MIDI ボイスのままにしたもの: %1。</translation>
    </message>
</context>
<context>
    <name>NotePage</name>
    <message>
        <source>Select notes to see and change their exact values.</source>
        <translation>ノートを選択すると、正確な値を確認・変更できます。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The measure and the part of it, as in 12 + 3/16. All selected notes move together.</source>
        <translation>12 + 3/16 のように、小節とその中の位置を指定します。選択中のノートはまとめて移動します。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>カウント</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>In 4/4 measures, as in 3/16; 0 makes a tap.</source>
        <translation>3/16 のように 4/4 の小節単位で指定します。0 で単ノートになります。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>キー音</translation>
    </message>
    <message>
        <source>Volume %</source>
        <translation>音量 %</translation>
    </message>
    <message>
        <source>From 0 to 100.</source>
        <translation>0 ～ 100。</translation>
    </message>
    <message>
        <source>Damage %</source>
        <translation>ダメージ %</translation>
    </message>
    <message>
        <source>How much of the gauge the mine takes.</source>
        <translation>地雷で減るゲージの量。</translation>
    </message>
    <message>
        <source>Give these notes the sound that is picked in the sound list</source>
        <translation>キー音リストで選んでいる音をこれらのノートに割り当てます</translation>
    </message>
    <message>
        <source>Set sound</source>
        <translation>キー音を設定</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1を設定</translation>
    </message>
    <message>
        <source>various</source>
        <translation>複数の値</translation>
    </message>
    <message>
        <source>As the chart</source>
        <translation>譜面に従う</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>ロング (LN)</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>チャージ (CN)</translation>
    </message>
    <message>
        <source>Hell charge</source>
        <translation>ヘルチャージ (HCN)</translation>
    </message>
    <message>
        <source>Hold style</source>
        <translation>LN の種類</translation>
    </message>
    <message>
        <source>Set hold style</source>
        <translation>LN の種類を設定</translation>
    </message>
</context>
<context>
    <name>NoteValues</name>
    <message>
        <source>&quot;%1&quot; is not a number of measures. Write it as 12, 3/16 or 12 + 3/16.</source>
        <translation>「%1」は小節数として読めません。12、3/16、12 + 3/16 のように書いてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from 0 to %2.</source>
        <translation>「%1」は 0 ～ %2 の数ではありません。</translation>
    </message>
    <message>
        <source>Background %1</source>
        <translation>BGM %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>PanelFocus</name>
    <message>
        <source>Next panel</source>
        <translation>次のパネル</translation>
    </message>
    <message>
        <source>Previous panel</source>
        <translation>前のパネル</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>%1–%2 BPM</source>
        <translation>%1–%2 BPM</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>Notes %1</source>
        <translation>ノート %1</translation>
    </message>
    <message>
        <source>Holds %1</source>
        <translation>ロングノート %1</translation>
    </message>
    <message>
        <source>Mines %1</source>
        <translation>地雷 %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>‖ %1 s</source>
        <translation>‖ %1 秒</translation>
    </message>
    <message>
        <source>Save a picture of the chart</source>
        <translation>譜面画像を保存</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>描画中…</translation>
    </message>
    <message>
        <source>Saved the picture as %1.</source>
        <translation>画像を %1 として保存しました。</translation>
    </message>
    <message>
        <source>Save a chart pic&amp;ture…</source>
        <translation>譜面画像を保存(&amp;T)…</translation>
    </message>
    <message>
        <source>PNG image, dark (*.png)</source>
        <translation>PNG 画像、ダーク (*.png)</translation>
    </message>
    <message>
        <source>PDF document, dark (*.pdf)</source>
        <translation>PDF 文書、ダーク (*.pdf)</translation>
    </message>
    <message>
        <source>PNG image, light for printing (*.png)</source>
        <translation>PNG 画像、印刷用のライト (*.png)</translation>
    </message>
    <message>
        <source>PDF document, light for printing (*.pdf)</source>
        <translation>PDF 文書、印刷用のライト (*.pdf)</translation>
    </message>
</context>
<context>
    <name>PreviewText</name>
    <message>
        <source>Play-test</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>リアルタイム入力</translation>
    </message>
    <message>
        <source>Play in external viewer</source>
        <translation>外部ビューアーで再生</translation>
    </message>
    <message>
        <source>Set external viewer…</source>
        <translation>外部ビューアーを設定…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>Open a song to have it checked as you work.</source>
        <translation>曲を開くと、作業中に自動でチェックされます。</translation>
    </message>
    <message>
        <source>Show errors</source>
        <translation>エラーを表示</translation>
    </message>
    <message>
        <source>Show warnings</source>
        <translation>警告を表示</translation>
    </message>
    <message>
        <source>Show hints</source>
        <translation>ヒントを表示</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>No problems. The song is checked again after each change.</source>
        <translation>問題はありません。変更のたびに再チェックします。</translation>
    </message>
    <message>
        <source>The buttons above hide every problem.</source>
        <translation>上のボタンですべての問題が非表示になっています。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Click: go to the problem</source>
        <translation>クリック: 問題の箇所へ移動</translation>
    </message>
    <message>
        <source>This difficulty only</source>
        <translation>この差分のみ</translation>
    </message>
    <message>
        <source>Only other difficulties have problems.</source>
        <translation>問題があるのは他の差分だけです。</translation>
    </message>
</context>
<context>
    <name>PropertiesPanel</name>
    <message>
        <source>Open a song, or start a new one, to describe it.</source>
        <translation>曲の情報を入力するには、曲を開くか新規作成してください。</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>譜面</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ノート</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>ノート (%1)</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
</context>
<context>
    <name>QProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>Release</name>
    <message>
        <source>…and %1 more.</source>
        <translation>…ほか %1 件。</translation>
    </message>
    <message>
        <source>Release the song</source>
        <translation>曲をリリース</translation>
    </message>
    <message>
        <source>Zip archive (*.zip)</source>
        <translation>zip アーカイブ (*.zip)</translation>
    </message>
    <message>
        <source>&amp;Include these files</source>
        <translation>これらのファイルを含める(&amp;I)</translation>
    </message>
    <message>
        <source>The charts name files that may not be the song&apos;s own. Everyone who gets the release would get them.</source>
        <translation>この曲のものではない可能性があるファイルを譜面が参照しています。リリースを受け取る全員にこれらが渡ります。</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>リリース</translation>
    </message>
    <message>
        <source>The song has errors, so it was not released. The Problems panel leads to each.

%1</source>
        <translation>曲にエラーがあるため、リリースしませんでした。「問題」パネルから各箇所へ移動できます。

%1</translation>
    </message>
    <message>
        <source>“%1” must end in .zip.</source>
        <translation>「%1」の末尾は .zip にしてください。</translation>
    </message>
    <message>
        <source>Checking the song…</source>
        <translation>曲をチェック中…</translation>
    </message>
    <message>
        <source>Converting and packing…</source>
        <translation>変換して圧縮中…</translation>
    </message>
    <message>
        <source>Re&amp;lease as a zip…</source>
        <translation>zip でリリース(&amp;L)…</translation>
    </message>
    <message>
        <source>The song&apos;s own, or else its busiest part</source>
        <translation>曲に設定済みのもの、なければ最も盛り上がる部分</translation>
    </message>
    <message>
        <source>Cut from a time that I choose</source>
        <translation>指定した時間から切り出す</translation>
    </message>
    <message>
        <source>Do not cut one</source>
        <translation>切り出さない</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Checks the song, then zips every difficulty (%1) with the sounds and images that it uses. Sounds become Ogg Vorbis.</source>
        <translation>曲をチェックしてから、すべての差分 (%1) を、使用する音と画像とともに zip にまとめます。音は Ogg Vorbis に変換されます。</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>リリース…</translation>
    </message>
    <message numerus="yes">
        <source>Released %n files to %1.</source>
        <translation>
            <numerusform>%n 個のファイルを %1 にまとめました。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>形式(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Preview clip:</source>
        <translation>プレビュー音源(&amp;P):</translation>
    </message>
    <message>
        <source>&amp;Starting at:</source>
        <translation>開始位置(&amp;S):</translation>
    </message>
</context>
<context>
    <name>SongFileImport</name>
    <message>
        <source>Copy into the song&apos;s folder</source>
        <translation>曲フォルダーにコピー</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>音声 (%1)</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Copying files</source>
        <translation>ファイルをコピー中</translation>
    </message>
    <message numerus="yes">
        <source>A song can only be shared with the files in its own folder, and %n of these come from elsewhere.

Copy them into %1?</source>
        <translation>
            <numerusform>曲と一緒に配布できるのは曲フォルダー内のファイルだけですが、このうち %n 個は別の場所にあります。

%1 にコピーしますか？</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SoundCommands</name>
    <message>
        <source>Add sounds</source>
        <translation>キー音を追加</translation>
    </message>
    <message>
        <source>Replace sound</source>
        <translation>キー音を置換</translation>
    </message>
    <message>
        <source>Relink file</source>
        <translation>ファイルを再リンク</translation>
    </message>
    <message>
        <source>No sound file is missing.</source>
        <translation>見つからない音声ファイルはありません。</translation>
    </message>
    <message>
        <source>Look for missing sounds in</source>
        <translation>見つからないキー音を探す場所</translation>
    </message>
    <message>
        <source>Looking for sounds</source>
        <translation>キー音を検索中</translation>
    </message>
    <message>
        <source>Relink missing sounds</source>
        <translation>見つからないキー音を再リンク</translation>
    </message>
    <message>
        <source>Group sounds</source>
        <translation>キー音をグループ化</translation>
    </message>
    <message>
        <source>The group&apos;s name, or nothing for no group:</source>
        <translation>グループ名 (空欄でグループなし):</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>グループ名を変更</translation>
    </message>
    <message>
        <source>The group&apos;s name:</source>
        <translation>グループ名:</translation>
    </message>
    <message>
        <source>Colour sounds</source>
        <translation>キー音の色を設定</translation>
    </message>
    <message>
        <source>Remove sounds</source>
        <translation>キー音を削除</translation>
    </message>
    <message>
        <source>Notes that play these sounds will fall silent. Remove the sounds anyway?</source>
        <translation>これらのキー音を鳴らすノートは無音になります。削除しますか？</translation>
    </message>
    <message>
        <source>Remove unused sounds</source>
        <translation>未使用のキー音を削除</translation>
    </message>
    <message>
        <source>No sound is unused.</source>
        <translation>未使用のキー音はありません。</translation>
    </message>
    <message>
        <source>Unused sounds removed: %1. Their files stay.</source>
        <translation>削除した未使用のキー音: %1。ファイルは残ります。</translation>
    </message>
    <message numerus="yes">
        <source>Relinked %1 of %n missing files.</source>
        <translation>
            <numerusform>見つからない %n 個のファイルのうち %1 個を再リンクしました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SoundDelegate</name>
    <message>
        <source>missing</source>
        <translation>欠落</translation>
    </message>
</context>
<context>
    <name>SoundMenu</name>
    <message>
        <source>&amp;Add sounds…</source>
        <translation>キー音を追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Search sounds</source>
        <translation>キー音を検索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next sound</source>
        <translation>次のキー音(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous sound</source>
        <translation>前のキー音(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;link missing sounds…</source>
        <translation>見つからないキー音を再リンク(&amp;L)…</translation>
    </message>
    <message>
        <source>Remove &amp;unused sounds</source>
        <translation>未使用のキー音を削除(&amp;U)</translation>
    </message>
    <message>
        <source>Reload &amp;changed sounds</source>
        <translation>変更されたキー音を再読み込み(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;notes</source>
        <translation>ノートを選択(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Replace with file…</source>
        <translation>ファイルで置き換え(&amp;R)…</translation>
    </message>
    <message>
        <source>Relink &amp;file…</source>
        <translation>ファイルを再リンク(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Group…</source>
        <translation>グループ(&amp;G)…</translation>
    </message>
    <message>
        <source>Rename &amp;group…</source>
        <translation>グループ名を変更(&amp;G)…</translation>
    </message>
    <message>
        <source>C&amp;olour…</source>
        <translation>色(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Default colour</source>
        <translation>既定の色(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>削除(&amp;M)</translation>
    </message>
</context>
<context>
    <name>SoundRows</name>
    <message>
        <source>Click to fold or unfold the group.</source>
        <translation>クリックでグループを開閉します。</translation>
    </message>
    <message>
        <source>Notes in this chart: %1</source>
        <translation>この譜面のノート: %1</translation>
    </message>
    <message>
        <source>The file is missing. Right-click to find it.</source>
        <translation>ファイルが見つかりません。右クリックで探せます。</translation>
    </message>
    <message>
        <source>Its notes are silent. Right-click to give it a file.</source>
        <translation>このキー音のノートは無音です。右クリックでファイルを割り当てます。</translation>
    </message>
    <message>
        <source>no file</source>
        <translation>ファイルなし</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>グループなし</translation>
    </message>
</context>
<context>
    <name>SoundsPanel</name>
    <message>
        <source>Open a song, or start a new one, to add sounds.</source>
        <translation>キー音を追加するには、曲を開くか新規作成してください。</translation>
    </message>
    <message>
        <source>Look for the missing files in a folder</source>
        <translation>見つからないファイルをフォルダーから探します</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Add sound files</source>
        <translation>音声ファイルを追加</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>再リンク…</translation>
    </message>
    <message>
        <source>No sounds yet.
Drop sound files here, or press +.</source>
        <translation>キー音はまだありません。
音声ファイルをドロップするか、+ を押してください。</translation>
    </message>
    <message>
        <source>No sound matches.</source>
        <translation>一致するキー音はありません。</translation>
    </message>
    <message>
        <source>All sounds (%1)</source>
        <translation>すべてのキー音 (%1)</translation>
    </message>
    <message>
        <source>Used in this chart (%1)</source>
        <translation>この譜面で使用 (%1)</translation>
    </message>
    <message>
        <source>Unused (%1)</source>
        <translation>未使用 (%1)</translation>
    </message>
    <message>
        <source>Without a file (%1)</source>
        <translation>ファイルなし (%1)</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>キー音</translation>
    </message>
    <message>
        <source>Sounds to list</source>
        <translation>表示するキー音</translation>
    </message>
    <message>
        <source>Click: hear the sound and write with it · Ctrl or Shift: select several · Right-click: more</source>
        <translation>クリック: 試聴して書き込みに使う · Ctrl か Shift: 複数選択 · 右クリック: その他</translation>
    </message>
</context>
<context>
    <name>StatisticsPanel</name>
    <message>
        <source>Place some notes to see how many there are, and how dense they get.</source>
        <translation>ノートを配置すると、その数と密度が表示されます。</translation>
    </message>
    <message>
        <source>%1 notes/s</source>
        <translation>%1 ノート/秒</translation>
    </message>
    <message>
        <source>Strain up to level %1</source>
        <translation>負荷 (最大レベル %1)</translation>
    </message>
    <message>
        <source>Open a song to see its statistics.</source>
        <translation>曲を開くと統計が表示されます。</translation>
    </message>
    <message>
        <source>The #TOTAL that gives this many notes the usual gauge.</source>
        <translation>このノート数で標準的なゲージになる #TOTAL です。</translation>
    </message>
    <message>
        <source>Notes per second; the line is the mean. Click to go there.</source>
        <translation>毎秒のノート数。線は平均です。クリックでその位置へ移動します。</translation>
    </message>
    <message>
        <source>How hard each passage is; the line is the estimated level. Click to go there.</source>
        <translation>各区間の難しさ。線は推定レベルです。クリックでその位置へ移動します。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ノート</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>ロングノート</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>不可視</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>BGM</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Est. level</source>
        <translation>推定レベル</translation>
    </message>
    <message>
        <source>Set #TOTAL to %1</source>
        <translation>#TOTAL を %1 に設定</translation>
    </message>
    <message>
        <source>Set #TOTAL</source>
        <translation>#TOTAL を設定</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Notes per second</source>
        <translation>毎秒のノート数</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>Notes in each lane</source>
        <translation>レーンごとのノート数</translation>
    </message>
    <message>
        <source>Click: go to that time</source>
        <translation>クリック: その時間へ移動</translation>
    </message>
</context>
<context>
    <name>StemActions</name>
    <message>
        <source>Stem</source>
        <translation>ステム</translation>
    </message>
    <message>
        <source>Open a stem…</source>
        <translation>ステムを開く…</translation>
    </message>
    <message>
        <source>Open a stem</source>
        <translation>ステムを開く</translation>
    </message>
    <message>
        <source>Show the selected note&apos;s file</source>
        <translation>選択中のノートのファイルを表示</translation>
    </message>
    <message>
        <source>Put the stem away</source>
        <translation>ステムを閉じる</translation>
    </message>
    <message>
        <source>Offset…</source>
        <translation>オフセット…</translation>
    </message>
    <message>
        <source>Slice on the grid</source>
        <translation>グリッドで音切り</translation>
    </message>
    <message>
        <source>Slice at onsets</source>
        <translation>音の立ち上がりで音切り</translation>
    </message>
    <message>
        <source>Slice by clicking</source>
        <translation>クリックで音切り</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>スペクトログラム</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Seconds into the sound at which measure 0 starts:</source>
        <translation>小節 0 が始まる音声内の位置 (秒):</translation>
    </message>
    <message>
        <source>Finding onsets</source>
        <translation>音の立ち上がりを検出中</translation>
    </message>
</context>
<context>
    <name>TempoDialog</name>
    <message>
        <source>Tempo</source>
        <translation>テンポ</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>This one tempo will replace the chart&apos;s tempo changes (%1).</source>
        <translation>譜面のテンポ変更 (%1) は、この1つのテンポに置き換えられます。</translation>
    </message>
    <message>
        <source>Set tempo</source>
        <translation>テンポを設定</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play, to tap along</source>
        <translation>再生してタップする(&amp;P)</translation>
    </message>
    <message>
        <source>Finding the tempo</source>
        <translation>テンポを検出中</translation>
    </message>
    <message>
        <source>Press Space on each beat, starting on the first of a measure.</source>
        <translation>小節の頭から、拍ごとに Space を押してください。</translation>
    </message>
    <message>
        <source>&amp;Find the music&apos;s tempo…</source>
        <translation>音源のテンポを検出(&amp;F)…</translation>
    </message>
    <message>
        <source>Ta&amp;p the tempo…</source>
        <translation>タップでテンポを測る(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>TempoFields</name>
    <message>
        <source> BPM</source>
        <translation> BPM</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>÷ 2</source>
        <translation>÷ 2</translation>
    </message>
    <message>
        <source>Half the tempo</source>
        <translation>テンポを半分に</translation>
    </message>
    <message>
        <source>× 2</source>
        <translation>× 2</translation>
    </message>
    <message>
        <source>Double the tempo</source>
        <translation>テンポを2倍に</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>タップ</translation>
    </message>
    <message>
        <source>Click, or press Space, on each beat</source>
        <translation>拍ごとにクリックするか Space を押します</translation>
    </message>
    <message>
        <source>Te&amp;mpo:</source>
        <translation>テンポ(&amp;M):</translation>
    </message>
    <message>
        <source>No steady tempo found. Type it, or tap along.</source>
        <translation>一定のテンポが見つかりません。入力するか、タップしてください。</translation>
    </message>
    <message>
        <source>Found with %1% confidence.</source>
        <translation>信頼度 %1% で検出しました。</translation>
    </message>
    <message>
        <source>Found with only %1% confidence. Where it drifts, drag the bar lines onto the waveform.</source>
        <translation>検出しましたが、信頼度は %1% です。ずれる箇所では小節線を波形に合わせてドラッグしてください。</translation>
    </message>
    <message>
        <source>Taps: %1. The longer you keep on, the more exact it gets.</source>
        <translation>タップ: %1。続けるほど正確になります。</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>テンポ</translation>
    </message>
    <message>
        <source>First &amp;bar line:</source>
        <translation>最初の小節線(&amp;B):</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Tempo</source>
        <translation>テンポ</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>STOP</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>SCROLL</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>BGA</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>LAYER</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>最前面</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>B%1</source>
        <translation>B%1</translation>
    </message>
</context>
<context>
    <name>ToolActions</name>
    <message>
        <source>&amp;Time range tool</source>
        <translation>時間範囲ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Select tool</source>
        <translation>選択ツール(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Write tool</source>
        <translation>書き込みツール(&amp;W)</translation>
    </message>
    <message>
        <source>Lock time while dragging</source>
        <translation>ドラッグ中は時間を固定</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>グリッドにスナップ</translation>
    </message>
    <message>
        <source>Finer</source>
        <translation>細かく</translation>
    </message>
    <message>
        <source>Coarser</source>
        <translation>粗く</translation>
    </message>
    <message>
        <source>&amp;Mouse</source>
        <translation>マウス(&amp;M)</translation>
    </message>
    <message>
        <source>New notes take a background sound</source>
        <translation>新規ノートはBGMレーンの音を取る</translation>
    </message>
    <message>
        <source>Next sound after each note</source>
        <translation>ノートを置くたびに次のキー音へ</translation>
    </message>
    <message>
        <source>Right click picks the sound</source>
        <translation>右クリックでキー音を取得</translation>
    </message>
    <message>
        <source>&amp;Colour by</source>
        <translation>色分け(&amp;C)</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>Sound group</source>
        <translation>キー音グループ</translation>
    </message>
    <message>
        <source>Note value</source>
        <translation>音価</translation>
    </message>
    <message>
        <source>Label notes with BMS ids</source>
        <translation>ノートに BMS の定義番号を表示</translation>
    </message>
    <message>
        <source>Spacing and image lanes</source>
        <translation>間隔レーンと画像レーン</translation>
    </message>
    <message>
        <source>Follow playback</source>
        <translation>再生位置を追う</translation>
    </message>
    <message>
        <source>Frame &amp;profiler</source>
        <translation>フレームプロファイラー(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>グリッド(&amp;G)</translation>
    </message>
    <message>
        <source>The mouse sets the cursor and marks a time range</source>
        <translation>マウスでカーソルを置き、時間範囲を指定します</translation>
    </message>
    <message>
        <source>The mouse selects and moves notes</source>
        <translation>マウスでノートを選択・移動します</translation>
    </message>
    <message>
        <source>The mouse places notes; a drag makes a hold</source>
        <translation>マウスでノートを配置します。ドラッグでロングノートになります</translation>
    </message>
    <message>
        <source>Dragged notes change lanes, but keep their time</source>
        <translation>ドラッグしたノートは時間を保ったままレーンだけが変わります</translation>
    </message>
    <message>
        <source>Notes land on the lines of the grid</source>
        <translation>ノートをグリッド線に合わせます</translation>
    </message>
</context>
<context>
    <name>ViewActions</name>
    <message>
        <source>Go to measure</source>
        <translation>小節へ移動</translation>
    </message>
    <message>
        <source>Measure:</source>
        <translation>小節:</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Usual zoom</source>
        <translation>標準の倍率</translation>
    </message>
    <message>
        <source>&amp;Go to measure…</source>
        <translation>小節へ移動(&amp;G)…</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>先頭へ移動</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>末尾へ移動</translation>
    </message>
    <message>
        <source>A page later</source>
        <translation>1ページ後へ</translation>
    </message>
    <message>
        <source>A page earlier</source>
        <translation>1ページ前へ</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Navigate</source>
        <translation>移動(&amp;N)</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>%1 lies outside the song&apos;s folder, so it is not cut. Copy it into that folder.</source>
        <translation>%1 は曲フォルダーの外にあるため、切り出しません。曲フォルダーにコピーしてください。</translation>
    </message>
    <message>
        <source>%1 is missing, so it cannot be cut. Put it in the song&apos;s folder.</source>
        <translation>%1 が見つからないため、切り出せません。曲フォルダーに置いてください。</translation>
    </message>
    <message>
        <source>cannot be read: %1.</source>
        <translation>読み込めません: %1。</translation>
    </message>
    <message>
        <source>has a sample rate of %1 Hz. Export it again at a usual rate.</source>
        <translation>サンプルレートが %1 Hz です。一般的なレートで書き出し直してください。</translation>
    </message>
    <message>
        <source>lasts longer than the limit of %1 seconds. Cut it.</source>
        <translation>上限の %1 秒を超える長さです。短く切ってください。</translation>
    </message>
    <message>
        <source>cannot be resampled from %1 Hz. Export it again.</source>
        <translation>%1 Hz からリサンプリングできません。書き出し直してください。</translation>
    </message>
    <message>
        <source>A %1 file cannot be written at %2 Hz. Choose another format or rate.</source>
        <translation>%1 ファイルは %2 Hz では書き出せません。別の形式かレートを選んでください。</translation>
    </message>
    <message>
        <source>A .wav file cannot be larger than 4 GB. Choose .flac or .ogg.</source>
        <translation>.wav ファイルは 4 GB を超えられません。.flac か .ogg を選んでください。</translation>
    </message>
    <message>
        <source>The range to render must start at 0 or later, and end after its start.</source>
        <translation>書き出す範囲は 0 以降から始まり、開始より後で終わる必要があります。</translation>
    </message>
    <message>
        <source>The render would last %1 seconds, and the limit is %2. Check the tempo and the stops, or render a range.</source>
        <translation>書き出しが %1 秒になり、上限の %2 秒を超えます。テンポとストップを確認するか、範囲を指定してください。</translation>
    </message>
    <message>
        <source>The range to render starts after the song has ended.</source>
        <translation>書き出す範囲が曲の終了後から始まっています。</translation>
    </message>
    <message>
        <source>is not the name of a sound file. End it in .wav, .ogg or .flac.</source>
        <translation>音声ファイルの名前ではありません。末尾を .wav、.ogg、.flac のいずれかにしてください。</translation>
    </message>
    <message>
        <source>is one of the song&apos;s own sounds. Render to another name.</source>
        <translation>この曲で使われている音声ファイルです。別の名前で書き出してください。</translation>
    </message>
    <message>
        <source>was not loaded: the song&apos;s sounds are past the limit of 4 GB.</source>
        <translation>読み込みませんでした。曲の音声が上限の 4 GB を超えています。</translation>
    </message>
    <message>
        <source>is missing. Put it in the song&apos;s folder.</source>
        <translation>見つかりません。曲フォルダーに置いてください。</translation>
    </message>
    <message>
        <source>lies outside the song&apos;s folder. Copy it into that folder.</source>
        <translation>曲フォルダーの外にあります。曲フォルダーにコピーしてください。</translation>
    </message>
    <message>
        <source>does not fit in memory. Cut it.</source>
        <translation>メモリに収まりません。短く切ってください。</translation>
    </message>
    <message>
        <source>holds no sound. Export it again.</source>
        <translation>音声が入っていません。書き出し直してください。</translation>
    </message>
    <message>
        <source>MIDI voices need FluidSynth 2.2 or later. Install it. (%1)</source>
        <translation>MIDI ボイスには FluidSynth 2.2 以降が必要です。インストールしてください。(%1)</translation>
    </message>
    <message>
        <source>MIDI voices need a SoundFont, and this system has none. Install a General MIDI one, such as timgm6mb-soundfont, or choose a file.</source>
        <translation>MIDI ボイスには SoundFont が必要ですが、このシステムにはありません。timgm6mb-soundfont などの General MIDI 用のものをインストールするか、ファイルを選んでください。</translation>
    </message>
    <message>
        <source>cannot be read as a SoundFont. Choose an .sf2 or .sf3 file.</source>
        <translation>SoundFont として読み込めません。.sf2 か .sf3 ファイルを選んでください。</translation>
    </message>
    <message>
        <source>MIDI voices cannot be played at %1 Hz. Choose a rate from 8000 to 96000.</source>
        <translation>MIDI ボイスは %1 Hz では再生できません。8000 ～ 96000 のレートを選んでください。</translation>
    </message>
    <message>
        <source>holds no chart or project to check.</source>
        <translation>チェックできる譜面もプロジェクトもありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; sounds at %2 s, but not in %3.</source>
        <translation>「%1」が %2 秒で鳴りますが、%3 では鳴りません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing at %2 s, where it sounds in %3.</source>
        <translation>%3 で %2 秒に鳴る「%1」がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; sounds at %2 s, %3 ms later than in %4.</source>
        <translation>「%1」が %2 秒で鳴り、%4 より %3 ms 遅れています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; sounds at %2 s, %3 ms earlier than in %4.</source>
        <translation>「%1」が %2 秒で鳴り、%4 より %3 ms 早くなっています。</translation>
    </message>
    <message>
        <source>%1 Make them agree, unless that is meant.</source>
        <translation>%1意図したものでなければ揃えてください。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot; here and &quot;%3&quot; in %4. Make them agree, unless that is meant.</source>
        <translation>%1がここでは「%2」、%4 では「%3」です。意図したものでなければ揃えてください。</translation>
    </message>
    <message>
        <source>Use the first chart&apos;s value</source>
        <translation>最初の譜面の値を使う</translation>
    </message>
    <message>
        <source>From here on the images are not those of %1. Make them agree, unless that is meant.</source>
        <translation>ここから先の画像が %1 と異なります。意図したものでなければ揃えてください。</translation>
    </message>
    <message>
        <source>This chart plays just like %1. Change its notes, or remove it.</source>
        <translation>この譜面は %1 とまったく同じです。ノートを変えるか、削除してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot; on disk, and some players on Linux will not find it. Spell both alike.</source>
        <translation>「%1」はディスク上では「%2」で、Linux の一部のプレイヤーでは見つかりません。表記を揃えてください。</translation>
    </message>
    <message>
        <source>Use the file&apos;s spelling</source>
        <translation>ファイルの表記に合わせる</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the song&apos;s folder. Put it there, or relink it in the sound list.</source>
        <translation>「%1」が曲フォルダーにありません。そこに置くか、キー音リストで再リンクしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no sound. Render it again, or remove it from the list.</source>
        <translation>「%1」には音声が入っていません。書き出し直すか、リストから削除してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lasts %2 s. Players drift out of time with a sound of over %3 s, and cannot start inside it. Slice it.</source>
        <translation>「%1」は %2 秒あります。%3 秒を超える音はプレイヤーでずれやすく、途中から再生できません。音切りしてください。</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; is not in the song&apos;s folder. Put it there, or name another.</source>
        <translation>画像「%1」が曲フォルダーにありません。そこに置くか、別の画像を指定してください。</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1を %2 に設定</translation>
    </message>
    <message>
        <source>There is no #TOTAL, so each player fills the gauge at its own rate. %1 suits this many notes.</source>
        <translation>#TOTAL がないため、ゲージの増え方がプレイヤーごとに異なります。このノート数なら %1 が適当です。</translation>
    </message>
    <message>
        <source>#TOTAL is %1, far from the %2 that suits this many notes. Change it unless the gauge is meant to be unusual.</source>
        <translation>#TOTAL が %1 で、このノート数に適した %2 からかけ離れています。特殊なゲージを意図していなければ変更してください。</translation>
    </message>
    <message>
        <source>The song has no title. Give it one in its properties.</source>
        <translation>曲にタイトルがありません。プロパティで設定してください。</translation>
    </message>
    <message>
        <source>There is no #RANK, so each player judges timing in its own way. Set one from 0 (very hard) to 4 (very easy).</source>
        <translation>#RANK がないため、判定がプレイヤーごとに異なります。0 (激辛) ～ 4 (激甘) で設定してください。</translation>
    </message>
    <message>
        <source>A mine in lane %1 lies on a note or a hold, so hitting the note sets it off. Move or remove the mine.</source>
        <translation>レーン %1 の地雷がノートかロングノートに重なっており、ノートを叩くと爆発します。地雷を移動するか削除してください。</translation>
    </message>
    <message>
        <source>Remove the mine</source>
        <translation>地雷を削除</translation>
    </message>
    <message>
        <source>Two notes share lane %1 at one time, and are played as one. Move one to another lane or to the background.</source>
        <translation>レーン %1 の同じ位置にノートが2つあり、1つとして扱われます。片方を別のレーンかBGMレーンへ移動してください。</translation>
    </message>
    <message>
        <source>A note in lane %1 lies inside a hold, where it cannot be hit. Move it, or shorten the hold.</source>
        <translation>レーン %1 のノートがロングノートの中にあり、叩けません。移動するか、ロングノートを短くしてください。</translation>
    </message>
    <message>
        <source>A note in lane %1 starts just as a hold ends there. Move it, or shorten the hold.</source>
        <translation>レーン %1 のノートがロングノートの終点と同時に始まります。移動するか、ロングノートを短くしてください。</translation>
    </message>
    <message>
        <source>Send to the background</source>
        <translation>BGMレーンへ送る</translation>
    </message>
    <message>
        <source>Remove the note</source>
        <translation>ノートを削除</translation>
    </message>
    <message>
        <source>A note in lane %1 has no sound, in a chart that is made of its notes&apos; sounds. Give it one.</source>
        <translation>キー音で構成された譜面ですが、レーン %1 のノートにキー音がありません。割り当ててください。</translation>
    </message>
    <message>
        <source>Take a background sound</source>
        <translation>BGMレーンの音を取る</translation>
    </message>
    <message>
        <source>Sound %1</source>
        <translation>キー音 %1</translation>
    </message>
    <message>
        <source>%1 is not defined, so its notes (%2) are silent. Give it a file in the sound list, or give them another sound.</source>
        <translation>%1 が未定義のため、そのノート (%2) は無音です。キー音リストでファイルを割り当てるか、別のキー音にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts twice at once, which is wasted or twice as loud. Remove one of the notes, unless that is meant.</source>
        <translation>「%1」が同時に2回鳴り、無駄になるか音量が2倍になります。意図したものでなければ片方のノートを削除してください。</translation>
    </message>
    <message>
        <source>Remove the second note</source>
        <translation>2つ目のノートを削除</translation>
    </message>
    <message>
        <source>A note in lane %1 is on no grid as coarse as 1/192. Snap it, unless that is where the music has it.</source>
        <translation>レーン %1 のノートが 1/192 までのどのグリッドにも乗っていません。曲どおりの位置でなければスナップしてください。</translation>
    </message>
    <message>
        <source>Snap to 1/192</source>
        <translation>1/192 にスナップ</translation>
    </message>
    <message>
        <source>A hold in lane %1 lasts under a millisecond. Lengthen it, or make it a tap.</source>
        <translation>レーン %1 のロングノートが1ミリ秒未満です。長くするか、単ノートにしてください。</translation>
    </message>
    <message>
        <source>Make it a tap</source>
        <translation>単ノートにする</translation>
    </message>
    <message>
        <source>The chart has nothing to play. Put notes in its key lanes.</source>
        <translation>この譜面には演奏するノートがありません。鍵盤レーンにノートを置いてください。</translation>
    </message>
    <message>
        <source>Notes in the first measure leave no time to get ready. Start a measure later.</source>
        <translation>最初の小節にノートがあり、準備する時間がありません。1小節遅らせてください。</translation>
    </message>
    <message>
        <source>Insert a measure before</source>
        <translation>前に1小節挿入</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is played again while it still rings, which cuts it off. Give it more ids, unless that is meant.</source>
        <translation>「%1」が鳴り終わる前に再び鳴り、音が途切れます。意図したものでなければ多重定義してください。</translation>
    </message>
    <message>
        <source>Let it overlap itself</source>
        <translation>重ねて鳴るようにする</translation>
    </message>
    <message>
        <source>The mix peaks %1 dB over full scale here, and distorts in a player with no limiter. Turn the sounds down by that much.</source>
        <translation>ここでミックスのピークがフルスケールを %1 dB 超え、リミッターのないプレイヤーでは音割れします。その分だけ音量を下げてください。</translation>
    </message>
    <message>
        <source>%1 more of this kind (%2) will be listed as those above are put right.</source>
        <translation>同種の問題 (%2) があと %1 件あります。上の問題を直すと表示されます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads out of the song&apos;s folder, so the file will not travel with the song. Copy it in and relink it.</source>
        <translation>「%1」は曲フォルダーの外を指しているため、曲と一緒に配布されません。フォルダーにコピーして再リンクしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that Windows allows. Rename the file and relink it.</source>
        <translation>「%1」は Windows で使えない名前です。ファイル名を変更して再リンクしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has letters outside ASCII, which archives and older players garble on other systems. Rename the file and relink it.</source>
        <translation>「%1」には ASCII 以外の文字があり、別の環境ではアーカイブや古いプレイヤーで文字化けします。ファイル名を変更して再リンクしてください。</translation>
    </message>
    <message>
        <source>No note plays &quot;%1&quot;. Use it, or remove it from the sound list.</source>
        <translation>「%1」を鳴らすノートがありません。使用するか、キー音リストから削除してください。</translation>
    </message>
    <message>
        <source>Remove all unused sounds</source>
        <translation>未使用のキー音をすべて削除</translation>
    </message>
    <message>
        <source>The song starts at %1 BPM, and is played at %2. Give it a tempo above 0.</source>
        <translation>曲の開始テンポが %1 BPM のため、%2 で再生されます。0 より大きいテンポにしてください。</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>ストップを削除</translation>
    </message>
    <message>
        <source>Remove the tempo change</source>
        <translation>テンポ変更を削除</translation>
    </message>
    <message>
        <source>A stop of length %1 is skipped here, and players differ on it. Give it a length above 0, or remove it.</source>
        <translation>長さ %1 のストップはここでは無視され、扱いはプレイヤーにより異なります。0 より大きい長さにするか、削除してください。</translation>
    </message>
    <message>
        <source>A change to %1 BPM is skipped here, and players differ on it. Give it a tempo above 0, or remove it.</source>
        <translation>%1 BPM への変更はここでは無視され、扱いはプレイヤーにより異なります。0 より大きいテンポにするか、削除してください。</translation>
    </message>
    <message>
        <source>A change to %1 BPM is overruled by another at the same place. Remove one of them.</source>
        <translation>%1 BPM への変更が、同じ位置の別の変更で上書きされます。片方を削除してください。</translation>
    </message>
    <message>
        <source>OpenSSL failed: %1.</source>
        <translation>OpenSSL でエラーが発生しました: %1。</translation>
    </message>
    <message>
        <source>it gave no reason</source>
        <translation>理由は不明です</translation>
    </message>
    <message>
        <source>an RSA key of %1 bits is refused. Use one of %2 to %3 bits.</source>
        <translation>%1 ビットの RSA 鍵は使えません。%2 ～ %3 ビットの鍵を使ってください。</translation>
    </message>
    <message>
        <source>this key is not an RSA key. Make one with chartwright-cli keygen.</source>
        <translation>RSA 鍵ではありません。chartwright-cli keygen で作成してください。</translation>
    </message>
    <message>
        <source>this is a private key. Give its public half, usually the .pub.pem file beside it.</source>
        <translation>これは秘密鍵です。対になる公開鍵 (通常は隣の .pub.pem ファイル) を指定してください。</translation>
    </message>
    <message>
        <source>this is not a public key in PEM, which starts with -----BEGIN PUBLIC KEY-----.</source>
        <translation>-----BEGIN PUBLIC KEY----- で始まる PEM 形式の公開鍵ではありません。</translation>
    </message>
    <message>
        <source>this key is protected by a passphrase.</source>
        <translation>この鍵はパスフレーズで保護されています。</translation>
    </message>
    <message>
        <source>the passphrase does not open this key.</source>
        <translation>そのパスフレーズではこの鍵を開けません。</translation>
    </message>
    <message>
        <source>this is a public key. Give its private half, usually the .key.pem file beside it.</source>
        <translation>これは公開鍵です。対になる秘密鍵 (通常は隣の .key.pem ファイル) を指定してください。</translation>
    </message>
    <message>
        <source>this is not a private key in PEM, which starts with -----BEGIN PRIVATE KEY-----.</source>
        <translation>-----BEGIN PRIVATE KEY----- で始まる PEM 形式の秘密鍵ではありません。</translation>
    </message>
    <message>
        <source>a key&apos;s passphrase must be shorter than %1 bytes.</source>
        <translation>鍵のパスフレーズは %1 バイト未満にしてください。</translation>
    </message>
    <message>
        <source>A draft needs the song&apos;s music. %1</source>
        <translation>下書きには曲の音源が必要です。%1</translation>
    </message>
    <message>
        <source>The density must be from %1 to %2 notes a second.</source>
        <translation>密度は毎秒 %1 ～ %2 ノートにしてください。</translation>
    </message>
    <message>
        <source>This music gives %1 playable notes a second in the %2 layout, not the %3 asked for.</source>
        <translation>この曲では、レイアウト %2 で演奏できるノートは毎秒 %1 で、指定の %3 にはなりません。</translation>
    </message>
    <message>
        <source>A song holds at most %1 charts. Remove one first.</source>
        <translation>1曲に含められる譜面は %1 個までです。先に1つ削除してください。</translation>
    </message>
    <message>
        <source>A song needs at least one chart. Add another before you remove this one.</source>
        <translation>曲には譜面が1つ以上必要です。これを削除する前に別の譜面を追加してください。</translation>
    </message>
    <message>
        <source>A chart holds at most %1 notes. Remove some first.</source>
        <translation>1つの譜面のノートは %1 個までです。先にいくつか削除してください。</translation>
    </message>
    <message>
        <source>A chart holds at most %1 events. Remove some first.</source>
        <translation>1つの譜面のイベントは %1 個までです。先にいくつか削除してください。</translation>
    </message>
    <message>
        <source>A chart holds at most %1 measures. Choose an earlier place or a smaller amount.</source>
        <translation>1つの譜面は %1 小節までです。もっと前の位置か、小さい量を選んでください。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Give a whole number from %3 to %4.</source>
        <translation>%1に「%2」は使えません。%3 ～ %4 の整数を指定してください。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Give a number from %3 to %4, with a point for decimals.</source>
        <translation>%1に「%2」は使えません。%3 ～ %4 の数を指定してください (小数点はピリオド)。</translation>
    </message>
    <message>
        <source>The tempo must be a number above 0, such as 187.5.</source>
        <translation>テンポは 187.5 のように 0 より大きい数にしてください。</translation>
    </message>
    <message>
        <source>The music offset must be a number of seconds from -%1 to %1.</source>
        <translation>音源オフセットは -%1 ～ %1 の秒数にしてください。</translation>
    </message>
    <message>
        <source>Measures are numbered from 0 to %1. Choose at least one of those.</source>
        <translation>小節番号は 0 ～ %1 です。その中から1つ以上選んでください。</translation>
    </message>
    <message>
        <source>A measure&apos;s length must be above 0 and at most %1. Type one such as 0.75 or 7/8.</source>
        <translation>小節長は 0 より大きく %1 以下にしてください。0.75 や 7/8 のように入力します。</translation>
    </message>
    <message>
        <source>The value is not a finite number. Type a number such as 150 or 0.5.</source>
        <translation>値が有限の数ではありません。150 や 0.5 のような数を入力してください。</translation>
    </message>
    <message>
        <source>A stretch takes two whole numbers from 1 to %1, such as 3:2.</source>
        <translation>伸縮には 3:2 のように 1 ～ %1 の整数を2つ指定します。</translation>
    </message>
    <message>
        <source>A song holds at most %1 sounds. Add fewer.</source>
        <translation>1曲のキー音は %1 個までです。追加する数を減らしてください。</translation>
    </message>
    <message>
        <source>Showing other branches would lose work. %1</source>
        <translation>別の分岐を表示すると作業内容が失われます。%1</translation>
    </message>
    <message>
        <source>A hidden branch is kept as BMS, which cannot hold a note in measure %1 as it is: its volume, lane or layering. Change that, or move it to the shared notes.</source>
        <translation>非表示の分岐は BMS として保持されますが、小節 %1 のノートの音量、レーン、重なりのいずれかを BMS では表せません。それを変更するか、共通ノートへ移動してください。</translation>
    </message>
    <message>
        <source>Only BMS has branches, and this chart belongs to a %1 file. Save it as BMS, and open that.</source>
        <translation>分岐があるのは BMS だけですが、この譜面は %1 ファイルのものです。BMS として保存し、それを開いてください。</translation>
    </message>
    <message>
        <source>A #RANDOM needs one branch or more, and a place in a branch that is shown.</source>
        <translation>#RANDOM には1つ以上の分岐と、表示中の分岐内の位置が必要です。</translation>
    </message>
    <message>
        <source>Only a chart that was read from BMS has an encoding to choose.</source>
        <translation>文字コードを選べるのは BMS から読み込んだ譜面だけです。</translation>
    </message>
    <message>
        <source>Read as %1, the file would have other notes.</source>
        <translation>%1 として読むと、ファイルのノートが変わってしまいます。</translation>
    </message>
    <message>
        <source>The chart has notes in channels that %1 does not have, so it is shown as %2.</source>
        <translation>%1 にないチャンネルにノートがあるため、%2 として表示します。</translation>
    </message>
    <message>
        <source>%1 belongs to no open block, and is ignored.</source>
        <translation>%1 に対応するブロックがないため、無視します。</translation>
    </message>
    <message>
        <source>This branch runs to the end of the file. Close it with %1.</source>
        <translation>この分岐はファイルの末尾まで続いています。%1 で閉じてください。</translation>
    </message>
    <message>
        <source>%1 needs a whole number.</source>
        <translation>%1 には整数が必要です。</translation>
    </message>
    <message>
        <source>A chart may have %1 branches, nested %2 deep. This one has more.</source>
        <translation>譜面の分岐は %1 個、入れ子は %2 段までです。この譜面はそれを超えています。</translation>
    </message>
    <message>
        <source>This %1 has no value %2. Choose one from 1 to %3.</source>
        <translation>この %1 に値 %2 はありません。1 ～ %3 から選んでください。</translation>
    </message>
    <message>
        <source>The #IF before this one has no #ENDIF, and ends here.</source>
        <translation>1つ前の #IF に #ENDIF がないため、ここで終了します。</translation>
    </message>
    <message>
        <source>This #IF has no #RANDOM before it, so its lines never play.</source>
        <translation>この #IF の前に #RANDOM がないため、中の行は再生されません。</translation>
    </message>
    <message>
        <source>There is no text encoding named “%1”. Try UTF-8, Shift_JIS or windows-949.</source>
        <translation>「%1」という文字コードはありません。UTF-8、Shift_JIS、windows-949 を試してください。</translation>
    </message>
    <message>
        <source>Only BMS has #RANDOM. The chosen branches are kept, and the lines of the others are left out (%1).</source>
        <translation>#RANDOM があるのは BMS だけです。選択中の分岐を残し、ほかの分岐の行は省かれます (%1)。</translation>
    </message>
    <message>
        <source>These BMS headers are left out: %1.</source>
        <translation>次の BMS ヘッダーは省かれます: %1。</translation>
    </message>
    <message>
        <source>These BMS channels are left out: %1.</source>
        <translation>次の BMS チャンネルは省かれます: %1。</translation>
    </message>
    <message>
        <source>BMS has no note volume, so notes play at full volume (%1).</source>
        <translation>BMS にはノートの音量がないため、最大音量で鳴ります (%1)。</translation>
    </message>
    <message>
        <source>BMS has one note on a lane at a time, so the sounds of layered notes go to the background (%1).</source>
        <translation>BMS では1レーンの同じ位置に1ノートしか置けないため、重なったノートの音はBGMレーンへ移ります (%1)。</translation>
    </message>
    <message>
        <source>In BMS a hold must end before the next in its lane starts, so holds are shortened (%1).</source>
        <translation>BMS ではロングノートは同じレーンの次のものより前に終わる必要があるため、短くなります (%1)。</translation>
    </message>
    <message>
        <source>BMS has one hold style for a whole chart, so holds lose their own (%1).</source>
        <translation>BMS では LN の種類は譜面全体で1つのため、個別の種類は失われます (%1)。</translation>
    </message>
    <message>
        <source>In BMS a hold cannot end with the sound that it starts with, so such ends sound in the background (%1).</source>
        <translation>BMS ではロングノートの終点で始点と同じ音を鳴らせないため、その音はBGMレーンで鳴ります (%1)。</translation>
    </message>
    <message>
        <source>BMS counts damage in halves of a percent, so that of mines is rounded (%1).</source>
        <translation>BMS のダメージは 0.5% 単位のため、地雷のダメージは丸められます (%1)。</translation>
    </message>
    <message>
        <source>BMS mines have no sound of their own, so mines lose theirs (%1).</source>
        <translation>BMS の地雷は個別の音を持たないため、地雷の音は失われます (%1)。</translation>
    </message>
    <message>
        <source>BMS has no channel for these lanes, so their notes are left out and their sounds go to the background: %1.</source>
        <translation>次のレーンには BMS のチャンネルがないため、ノートは省かれ、音はBGMレーンへ移ります: %1。</translation>
    </message>
    <message>
        <source>Positions that are too fine for a BMS line move by about a microsecond (%1).</source>
        <translation>BMS の行で表せないほど細かい位置は、約1マイクロ秒ずれます (%1)。</translation>
    </message>
    <message>
        <source>BMS ends with measure 999, so what lies beyond it is left out (%1).</source>
        <translation>BMS は小節 999 までのため、それ以降は省かれます (%1)。</translation>
    </message>
    <message>
        <source>BMS has 3,843 sounds at most, so the others are left out (%1).</source>
        <translation>BMS のキー音は 3,843 個までのため、残りは省かれます (%1)。</translation>
    </message>
    <message>
        <source>BMS has 3,843 tempos, stops, scroll factors or images at most, so events with others are left out (%1).</source>
        <translation>BMS のテンポ、ストップ、スクロール倍率、画像は各 3,843 個までのため、残りを使うイベントは省かれます (%1)。</translation>
    </message>
    <message>
        <source>BMS plays whole files only, so these slices and MIDI voices fall silent: %1.</source>
        <translation>BMS はファイル全体しか再生できないため、次のスライスと MIDI ボイスは無音になります: %1。</translation>
    </message>
    <message>
        <source>BMS has no music track, so %1 is left out. Place it as a background note to keep it.</source>
        <translation>BMS には音源トラックがないため、%1 は省かれます。残すにはBGMレーンにノートとして置いてください。</translation>
    </message>
    <message>
        <source>A BMS header has one line, so line breaks become spaces in %1.</source>
        <translation>BMS のヘッダーは1行のため、%1 の改行は空白になります。</translation>
    </message>
    <message>
        <source>BMS has no bookmarks, so they are left out (%1). A project file keeps them.</source>
        <translation>BMS にはブックマークがないため、省かれます (%1)。プロジェクトファイルなら残せます。</translation>
    </message>
    <message>
        <source>Lines of hidden branches or unknown channels go with the measures that were removed (%1).</source>
        <translation>非表示の分岐や不明なチャンネルの行は、削除された小節とともに削除されます (%1)。</translation>
    </message>
    <message>
        <source>Halves of long notes, which other branches may complete, are in the way and are removed (%1).</source>
        <translation>ほかの分岐で対になる可能性がある片側だけのロングノートは、妨げになるため削除されます (%1)。</translation>
    </message>
    <message>
        <source>The file goes from #LNTYPE 2 to #LNTYPE 1, which changes the long notes in lines of hidden branches (%1).</source>
        <translation>ファイルが #LNTYPE 2 から #LNTYPE 1 になり、非表示の分岐の行にあるロングノートが変わります (%1)。</translation>
    </message>
    <message>
        <source>The file must become UTF-8 to hold its new text, and bytes that were not valid %1 are replaced. Reopen it with the right encoding first.</source>
        <translation>新しいテキストを保存するにはファイルを UTF-8 にする必要があり、%1 として不正なバイトは置き換えられます。先に正しい文字コードで開き直してください。</translation>
    </message>
    <message>
        <source>Read back, the file has other notes or events than the chart (%1). A branch may stand over shared ones there.</source>
        <translation>読み直すと、ファイルのノートやイベントが譜面と異なります (%1)。分岐が共通のものに重なっている可能性があります。</translation>
    </message>
    <message>
        <source>The long note in lane %1 has no end, so players drop it. Place a hold or a tap there.</source>
        <translation>レーン %1 のロングノートに終点がなく、プレイヤーでは無視されます。そこにロングノートか単ノートを置いてください。</translation>
    </message>
    <message>
        <source>The line ends in half an object, which is ignored.</source>
        <translation>行の末尾のオブジェが1文字しかないため、無視します。</translation>
    </message>
    <message>
        <source>The line has characters that are no id. Their slots are left empty.</source>
        <translation>行に定義番号ではない文字があります。その位置は空になります。</translation>
    </message>
    <message>
        <source>The chart has more than %1 notes or %2 events.</source>
        <translation>譜面のノートが %1 個、またはイベントが %2 個を超えています。</translation>
    </message>
    <message>
        <source>No %1%2 gives this object a value, so it is ignored. Define it, or remove the object.</source>
        <translation>このオブジェの値を定める %1%2 がないため、無視します。定義するか、オブジェを削除してください。</translation>
    </message>
    <message>
        <source>A note in lane %1 stands on one of an earlier line, and replaces it. Remove one of them.</source>
        <translation>レーン %1 のノートが前の行のノートに重なり、それを置き換えます。片方を削除してください。</translation>
    </message>
    <message>
        <source>A long note ends in lane %1, but none has begun. Add a note before it, or remove the end.</source>
        <translation>レーン %1 にロングノートの終点がありますが、始点がありません。前にノートを置くか、終点を削除してください。</translation>
    </message>
    <message>
        <source>As BMS this chart would take more than %1 MB, because its positions are so fine. Snap the notes to a grid, or save in another format.</source>
        <translation>位置が細かすぎるため、BMS にすると %1 MB を超えます。ノートをグリッドにスナップするか、別の形式で保存してください。</translation>
    </message>
    <message>
        <source>%1 is read as %2, but players differ on it. Write just the number.</source>
        <translation>%1 は %2 として読みますが、扱いはプレイヤーにより異なります。数値だけを書いてください。</translation>
    </message>
    <message>
        <source>%1 needs a number, such as 0.75 or 150, and is ignored.</source>
        <translation>%1 には 0.75 や 150 のような数が必要なため、無視します。</translation>
    </message>
    <message>
        <source>%1 replaces line %2. Remove one of them.</source>
        <translation>%1 が %2 行目を上書きします。片方を削除してください。</translation>
    </message>
    <message>
        <source>No #BPM gives a tempo above zero, so the chart starts at %1 BPM. Players differ: set the tempo.</source>
        <translation>0 より大きい #BPM がないため、譜面は %1 BPM で始まります。プレイヤーにより異なるので、テンポを設定してください。</translation>
    </message>
    <message>
        <source>A measure&apos;s length must be above 0 and at most %1, so this one is ignored.</source>
        <translation>小節長は 0 より大きく %1 以下である必要があるため、この値は無視します。</translation>
    </message>
    <message>
        <source>This measure length replaces that of line %1. Remove one of them.</source>
        <translation>この小節長は %1 行目のものを上書きします。片方を削除してください。</translation>
    </message>
    <message>
        <source>Read as %1, this is not a BMS file: no line has a command such as #TITLE or #00111. Check the file and its extension.</source>
        <translation>%1 として読むと BMS ファイルではありません。#TITLE や #00111 などの命令を含む行がありません。ファイルと拡張子を確認してください。</translation>
    </message>
    <message>
        <source>This is bmson under a BMS name, so the chart is empty. Rename it to end in .bmson.</source>
        <translation>BMS の名前が付いた bmson のため、譜面は空になります。拡張子を .bmson に変更してください。</translation>
    </message>
    <message>
        <source>%1 must be %2, and is ignored.</source>
        <translation>%1 は %2である必要があるため、無視します。</translation>
    </message>
    <message>
        <source>36 or 62</source>
        <translation>36 か 62 </translation>
    </message>
    <message>
        <source>1 or 2</source>
        <translation>1 か 2 </translation>
    </message>
    <message>
        <source>an id such as ZZ</source>
        <translation>ZZ のような定義番号</translation>
    </message>
    <message>
        <source>This line is not valid %1. Reopen the file with another encoding.</source>
        <translation>この行は %1 として不正です。別の文字コードで開き直してください。</translation>
    </message>
    <message>
        <source>This line is ignored. A data line has a measure of three digits, a channel and a colon, as in #00111:0102.</source>
        <translation>この行は無視します。データ行は #00111:0102 のように、3桁の小節番号、チャンネル、コロンで書きます。</translation>
    </message>
    <message>
        <source>This line is ignored. Put a plain space between %1 and its value.</source>
        <translation>この行は無視します。%1 と値の間に半角スペースを入れてください。</translation>
    </message>
    <message>
        <source>The files that these headers name are left out: %1.</source>
        <translation>次のヘッダーが指すファイルは省かれます: %1。</translation>
    </message>
    <message>
        <source>%1 The file has %2 more of this kind.</source>
        <translation>%1このファイルには同種のものがあと %2 件あります。</translation>
    </message>
    <message>
        <source>The file has more than %1 commands.</source>
        <translation>ファイルの命令が %1 個を超えています。</translation>
    </message>
    <message>
        <source>The spaces in this line are ignored here, but most players misread them. Remove them.</source>
        <translation>この行の空白はここでは無視しますが、多くのプレイヤーは正しく読めません。削除してください。</translation>
    </message>
    <message>
        <source>This file cannot name the layout %1, so it will open as %2.</source>
        <translation>このファイルではレイアウト %1 を指定できないため、%2 として開かれます。</translation>
    </message>
    <message>
        <source>Players will take this %1 chart for %2: only .pms files are popn-9k.</source>
        <translation>プレイヤーはこの %1 の譜面を %2 とみなします。popn-9k になるのは .pms ファイルだけです。</translation>
    </message>
    <message>
        <source>BMS has no name for the layout %1, so players will take it for %2.</source>
        <translation>BMS にはレイアウト %1 を表す方法がないため、プレイヤーは %2 とみなします。</translation>
    </message>
    <message>
        <source>The mode &quot;%1&quot; is not known, so its lanes are shown as a plain row.</source>
        <translation>モード「%1」は不明なため、レーンを単純な横並びで表示します。</translation>
    </message>
    <message>
        <source>The file has no positive &quot;init_bpm&quot;, so it starts at 130 BPM.</source>
        <translation>正の &quot;init_bpm&quot; がないため、130 BPM で始まります。</translation>
    </message>
    <message>
        <source>Notes in lanes that the mode does not have are shown in the background (%1).</source>
        <translation>モードにないレーンのノートはBGMレーンに表示します (%1)。</translation>
    </message>
    <message>
        <source>Mines and invisible notes outside the mode&apos;s lanes are not shown (%1).</source>
        <translation>モードのレーン外にある地雷と不可視ノートは表示しません (%1)。</translation>
    </message>
    <message>
        <source>Release sounds (&quot;up&quot;) where no hold ends were put in the background (%1).</source>
        <translation>ロングノートの終点がない位置の終端音 (&quot;up&quot;) はBGMレーンに置きました (%1)。</translation>
    </message>
    <message>
        <source>sounds</source>
        <translation>キー音数</translation>
    </message>
    <message>
        <source>bmson cannot play MIDI voices, or slices out of their file&apos;s order. Their notes are left silent (%1).</source>
        <translation>bmson は MIDI ボイスや、ファイル内の順序と異なるスライスを再生できません。そのノートは無音になります (%1)。</translation>
    </message>
    <message>
        <source>bmson has no note volumes. These notes play at full volume (%1).</source>
        <translation>bmson にはノートの音量がありません。最大音量で鳴ります (%1)。</translation>
    </message>
    <message>
        <source>bmson has no side tracks. Their notes go to the background, and their mines and invisible notes are left out (%1).</source>
        <translation>bmson にはサイドトラックがありません。そのノートはBGMレーンへ移り、地雷と不可視ノートは省かれます (%1)。</translation>
    </message>
    <message>
        <source>bmson has no note spacing. Its changes are left out (%1).</source>
        <translation>bmson にはノート間隔がありません。その変更は省かれます (%1)。</translation>
    </message>
    <message>
        <source>bmson has no second image layer. Its images are left out (%1).</source>
        <translation>bmson には第2画像レイヤーがありません。その画像は省かれます (%1)。</translation>
    </message>
    <message>
        <source>Tempos and stops that are not positive do nothing, and are left out (%1).</source>
        <translation>正でないテンポとストップは効果がないため、省かれます (%1)。</translation>
    </message>
    <message>
        <source>bmson has no bookmarks. They are left out (%1).</source>
        <translation>bmson にはブックマークがないため、省かれます (%1)。</translation>
    </message>
    <message>
        <source>The music starts too long before the chart for bmson. Reduce the offset.</source>
        <translation>音源の開始が譜面より早すぎて bmson では表せません。オフセットを小さくしてください。</translation>
    </message>
    <message>
        <source>The music starts during a stop, where bmson has no place for it. Move the stop or the music.</source>
        <translation>音源がストップの途中で始まり、bmson では表せません。ストップか音源を動かしてください。</translation>
    </message>
    <message>
        <source>bmson cannot hold the values of these fields: %1.</source>
        <translation>次の項目の値は bmson に保存できません: %1。</translation>
    </message>
    <message>
        <source>This JSON cannot be read as bmson: %1</source>
        <translation>この JSON は bmson として読み込めません: %1</translation>
    </message>
    <message>
        <source>This is JSON but not bmson: it has no &quot;info&quot; object.</source>
        <translation>JSON ですが bmson ではありません。&quot;info&quot; オブジェクトがありません。</translation>
    </message>
    <message>
        <source>%1 (column %2)</source>
        <translation>%1 (%2 桁目)</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>The text is not UTF-8, as bmson must be. Reopen it with the encoding that it was saved in.</source>
        <translation>bmson は UTF-8 である必要がありますが、そうなっていません。保存時の文字コードで開き直してください。</translation>
    </message>
    <message>
        <source>The text is not valid JSON: %1. Correct it in a text editor.</source>
        <translation>JSON として不正です: %1。テキストエディターで修正してください。</translation>
    </message>
    <message>
        <source>A JSON string cannot hold a tab or line break. Write it as \t or \n.</source>
        <translation>JSON の文字列にタブや改行は書けません。\t や \n と書いてください。</translation>
    </message>
    <message>
        <source>bmson needs %1 here. Correct the value in a text editor.</source>
        <translation>bmson ではここに%1が必要です。テキストエディターで値を修正してください。</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a number from 0 to %1</source>
        <translation>0 ～ %1 の数値</translation>
    </message>
    <message>
        <source>fewer pulses</source>
        <translation>より小さいパルス数</translation>
    </message>
    <message>
        <source>a whole number of pulses</source>
        <translation>整数のパルス数</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>二重引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ] で囲んだリスト</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>{ } で囲んだオブジェクト</translation>
    </message>
    <message>
        <source>events</source>
        <translation>イベント数</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>ノート数</translation>
    </message>
    <message>
        <source>sounds and images</source>
        <translation>音と画像の数</translation>
    </message>
    <message>
        <source>pulses to a beat</source>
        <translation>1拍のパルス数</translation>
    </message>
    <message>
        <source>This is bmson 0.21. Save it as bmson 1.0 in BmsONE, then open that.</source>
        <translation>これは bmson 0.21 です。BmsONE で bmson 1.0 として保存し、それを開いてください。</translation>
    </message>
    <message>
        <source>measures</source>
        <translation>小節数</translation>
    </message>
    <message>
        <source>beats in one measure</source>
        <translation>1小節の拍数</translation>
    </message>
    <message>
        <source>No resolution that players accept fits every position and stop. Some are rounded (%1), and every time stays within 10 µs.</source>
        <translation>プレイヤーが対応する分解能では、すべての位置とストップを表せません。一部を丸めます (%1)。時間の誤差はすべて 10 µs 以内です。</translation>
    </message>
    <message>
        <source>To keep times exact after rounding, the tempo is trimmed in some places (%1).</source>
        <translation>丸めた後も時間を正確に保つため、一部でテンポを微調整します (%1)。</translation>
    </message>
    <message>
        <source>Objects that had unknown fields were moved in time or removed, so those fields are left out (%1).</source>
        <translation>不明なフィールドを持つオブジェが移動または削除されたため、そのフィールドは省かれます (%1)。</translation>
    </message>
    <message>
        <source>This layout has no lane for channel %1, so a note is left out.</source>
        <translation>このレイアウトにはチャンネル %1 のレーンがないため、ノートを省きます。</translation>
    </message>
    <message>
        <source>This layout has no lane for channel %1, so a note goes to the background.</source>
        <translation>このレイアウトにはチャンネル %1 のレーンがないため、ノートをBGMレーンへ移します。</translation>
    </message>
    <message>
        <source>This chart has no sound number %1, so a note is silent.</source>
        <translation>この譜面にキー音 %1 番がないため、ノートは無音になります。</translation>
    </message>
    <message>
        <source>The clipboard holds no notes of BMSE or iBMSC.</source>
        <translation>クリップボードに BMSE や iBMSC のノートがありません。</translation>
    </message>
    <message>
        <source>Line %1 of the clipboard is no note or event, and is left out.</source>
        <translation>クリップボードの %1 行目はノートでもイベントでもないため、省きます。</translation>
    </message>
    <message>
        <source>The clipboard holds more than %1 notes.</source>
        <translation>クリップボードのノートが %1 個を超えています。</translation>
    </message>
    <message>
        <source>Some text is not valid in the file&apos;s encoding. Reopen the file with the encoding that it was saved in.</source>
        <translation>ファイルの文字コードでは不正なテキストがあります。保存時の文字コードで開き直してください。</translation>
    </message>
    <message>
        <source>There is no text encoding called &quot;%1&quot;.</source>
        <translation>「%1」という文字コードはありません。</translation>
    </message>
    <message>
        <source>The file has more than %1 %2, which is the limit. Split the chart, or look for a mistyped number.</source>
        <translation>ファイルの%2が上限の %1 を超えています。譜面を分割するか、数値の入力ミスがないか確認してください。</translation>
    </message>
    <message>
        <source>The format has no place for these fields: %1.</source>
        <translation>この形式には次の項目を保存できません: %1。</translation>
    </message>
    <message>
        <source>The chart has %1 keys, and a layout has 1 to %2. Correct the key count in the file.</source>
        <translation>譜面の鍵盤数は %1 ですが、レイアウトは 1 ～ %2 鍵です。ファイル内の鍵盤数を修正してください。</translation>
    </message>
    <message>
        <source>The import does not keep: %1.</source>
        <translation>インポートされないもの: %1。</translation>
    </message>
    <message>
        <source>The file has no timing point, so the notes lie on a grid of 120 BPM.</source>
        <translation>ファイルにタイミングポイントがないため、ノートを 120 BPM のグリッドに置きます。</translation>
    </message>
    <message>
        <source>Timing points and marks that lie hours from the song were left out (%1).</source>
        <translation>曲から何時間も離れたタイミングポイントとマークを省きました (%1)。</translation>
    </message>
    <message>
        <source>seconds of notes</source>
        <translation>ノートの秒数</translation>
    </message>
    <message>
        <source>Another file has the id &quot;%1&quot;. Change one of them.</source>
        <translation>別のファイルも ID「%1」を使っています。どちらかを変更してください。</translation>
    </message>
    <message>
        <source>%1 must be an object in braces, such as {&quot;%2&quot;: …}.</source>
        <translation>%1は {&quot;%2&quot;: …} のように波かっこで囲んだオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>%1 has an unknown field &quot;%2&quot;. Its fields are %3.</source>
        <translation>%1に不明なフィールド &quot;%2&quot; があります。使えるフィールドは %3 です。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be %3.</source>
        <translation>%1: &quot;%2&quot; に必要な値: %3。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 ～ %2 の整数</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it as UTF-8.</source>
        <translation>ファイルが UTF-8 のテキストではありません。UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Check the commas, quotes and brackets up to here.</source>
        <translation>JSON として不正です (%1)。ここまでのカンマ、引用符、かっこを確認してください。</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>a list of key names, such as [&quot;A&quot;, &quot;Space&quot;]</source>
        <translation>[&quot;A&quot;, &quot;Space&quot;] のようなキー名のリスト</translation>
    </message>
    <message>
        <source>one line of 1 to 40 characters</source>
        <translation>1 ～ 40 文字の1行</translation>
    </message>
    <message>
        <source>11 to 19 or 21 to 29</source>
        <translation>11 ～ 19 または 21 ～ 29</translation>
    </message>
    <message>
        <source>its own, but an earlier lane has &quot;%1&quot; too</source>
        <translation>ほかと重ならない値 (&quot;%1&quot; は前のレーンで使用済み)</translation>
    </message>
    <message>
        <source>up to 40 letters, digits, hyphens and underscores</source>
        <translation>40 文字までの英数字、ハイフン、アンダースコア</translation>
    </message>
    <message>
        <source>The layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>its own, but &quot;%1&quot; is built in</source>
        <translation>ほかと重ならない値 (&quot;%1&quot; は組み込み済み)</translation>
    </message>
    <message>
        <source>a list of 1 to %1 lanes</source>
        <translation>1 ～ %1 個のレーンのリスト</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>レーン %1</translation>
    </message>
    <message>
        <source>The file holds more than %1 notes. Export fewer tracks.</source>
        <translation>ファイルのノートが %1 個を超えています。トラックを減らして書き出してください。</translation>
    </message>
    <message>
        <source>Some names are in another text encoding, and show a replacement character. Open the file with that encoding to read them.</source>
        <translation>別の文字コードの名前があり、置換文字で表示されます。読むにはその文字コードでファイルを開いてください。</translation>
    </message>
    <message>
        <source>There is no text encoding called %1.</source>
        <translation>%1 という文字コードはありません。</translation>
    </message>
    <message>
        <source>The song has more than %1 measures. Shorten it.</source>
        <translation>曲が %1 小節を超えています。短くしてください。</translation>
    </message>
    <message>
        <source>The tempo changes more than %1 times. Thin it out.</source>
        <translation>テンポ変更が %1 回を超えています。間引いてください。</translation>
    </message>
    <message>
        <source>The song lasts more than %1 hours. Shorten it.</source>
        <translation>曲が %1 時間を超えています。短くしてください。</translation>
    </message>
    <message>
        <source>The file has more than %1 different notes. Export fewer tracks.</source>
        <translation>ファイル内の異なるノートが %1 種類を超えています。トラックを減らして書き出してください。</translation>
    </message>
    <message>
        <source>A note inside a longer one of the same channel and pitch swaps its end with it (%1 such notes).</source>
        <translation>同じチャンネルと音高の長いノートの中にあるノートは、終点が入れ替わります (%1 個)。</translation>
    </message>
    <message>
        <source>Notes that have no MIDI voice are left out (%1).</source>
        <translation>MIDI ボイスのないノートは省かれます (%1)。</translation>
    </message>
    <message>
        <source>MIDI has no lanes or holds: key notes keep only their sound (%1).</source>
        <translation>MIDI にはレーンもロングノートもないため、鍵盤ノートは音だけが残ります (%1)。</translation>
    </message>
    <message>
        <source>Mines and invisible notes are left out (%1).</source>
        <translation>地雷と不可視ノートは省かれます (%1)。</translation>
    </message>
    <message>
        <source>Note volumes become part of the velocity (%1).</source>
        <translation>ノートの音量はベロシティに含められます (%1)。</translation>
    </message>
    <message>
        <source>Stops become extra beats of the same duration (%1).</source>
        <translation>ストップは同じ長さの追加の拍になります (%1)。</translation>
    </message>
    <message>
        <source>Scroll, spacing and image events are left out (%1).</source>
        <translation>スクロール、間隔、画像のイベントは省かれます (%1)。</translation>
    </message>
    <message>
        <source>Notes move to the nearest of %1 ticks in a beat.</source>
        <translation>ノートは1拍 %1 ティックの最も近い位置へ移動します。</translation>
    </message>
    <message>
        <source>MIDI has no place for these fields: %1.</source>
        <translation>MIDI には次の項目を保存できません: %1。</translation>
    </message>
    <message>
        <source>Pitch bends</source>
        <translation>ピッチベンド</translation>
    </message>
    <message>
        <source>Pan settings</source>
        <translation>パン設定</translation>
    </message>
    <message>
        <source>Bank selections</source>
        <translation>バンクセレクト</translation>
    </message>
    <message>
        <source>Modulation, effects and other controllers</source>
        <translation>モジュレーション、エフェクトなどのコントローラー</translation>
    </message>
    <message>
        <source>Aftertouch messages</source>
        <translation>アフタータッチ</translation>
    </message>
    <message>
        <source>System-exclusive messages</source>
        <translation>システムエクスクルーシブ</translation>
    </message>
    <message>
        <source>Lyrics and text</source>
        <translation>歌詞とテキスト</translation>
    </message>
    <message>
        <source>%1 are not imported (%2 in the file).</source>
        <translation>%1はインポートされません (ファイル内に %2 個)。</translation>
    </message>
    <message>
        <source>The file holds more than %1 events. Export fewer tracks.</source>
        <translation>ファイルのイベントが %1 個を超えています。トラックを減らして書き出してください。</translation>
    </message>
    <message>
        <source>The file is of MIDI type %1. Export it again as type 0 or 1.</source>
        <translation>MIDI フォーマット %1 のファイルです。フォーマット 0 か 1 で書き出し直してください。</translation>
    </message>
    <message>
        <source>The header gives no ticks to a beat. Export the file again.</source>
        <translation>ヘッダーに1拍のティック数がありません。書き出し直してください。</translation>
    </message>
    <message>
        <source>This is not a Standard MIDI File: it has no MThd header.</source>
        <translation>MThd ヘッダーがないため、スタンダード MIDI ファイルではありません。</translation>
    </message>
    <message>
        <source>Track %1 is damaged or cut off at byte %2, and is read up to there. Export the file again to get the rest.</source>
        <translation>トラック %1 は %2 バイト目で壊れているか途切れているため、そこまで読み込みます。残りを得るには書き出し直してください。</translation>
    </message>
    <message>
        <source>The file holds no track. Export it again.</source>
        <translation>ファイルにトラックがありません。書き出し直してください。</translation>
    </message>
    <message>
        <source>Only %1 of the file&apos;s %2 tracks are there. Export it again to get the rest.</source>
        <translation>ファイルの %2 トラックのうち %1 トラックしかありません。残りを得るには書き出し直してください。</translation>
    </message>
    <message>
        <source>Lines that lack a number where osu! needs one were skipped (%1). Correct them in a text editor.</source>
        <translation>osu! に必要な数値がない行をスキップしました (%1)。テキストエディターで修正してください。</translation>
    </message>
    <message>
        <source>This is not a whole osu! beatmap: it needs a [General] and a [HitObjects] section.</source>
        <translation>完全な osu! ビートマップではありません。[General] と [HitObjects] セクションが必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Correct it in a text editor.</source>
        <translation>「%1」は数値ではありません。テキストエディターで修正してください。</translation>
    </message>
    <message>
        <source>This beatmap is for %1, which has no columns. Only osu!mania beatmaps (Mode: 3) can be imported.</source>
        <translation>このビートマップは列のない %1 用です。インポートできるのは osu!mania のビートマップ (Mode: 3) だけです。</translation>
    </message>
    <message>
        <source>an unknown mode</source>
        <translation>不明なモード</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>the preview time</source>
        <translation>プレビュー位置</translation>
    </message>
    <message>
        <source>health drain</source>
        <translation>HP 減少量</translation>
    </message>
    <message>
        <source>timing windows</source>
        <translation>判定幅</translation>
    </message>
    <message>
        <source>romanised names</source>
        <translation>ローマ字表記の名前</translation>
    </message>
    <message>
        <source>breaks</source>
        <translation>休憩区間</translation>
    </message>
    <message>
        <source>the storyboard</source>
        <translation>ストーリーボード</translation>
    </message>
    <message>
        <source>kiai time</source>
        <translation>Kiai タイム</translation>
    </message>
    <message>
        <source>whistles, finishes and claps without a file</source>
        <translation>ファイルのない Whistle・Finish・Clap</translation>
    </message>
    <message>
        <source>osu! has no side tracks, and at most 18 columns. Notes in other lanes keep only their sounds (%1).</source>
        <translation>osu! にはサイドトラックがなく、列は 18 までです。ほかのレーンのノートは音だけが残ります (%1)。</translation>
    </message>
    <message>
        <source>osu! has one note to a column and millisecond. The others keep only their sounds (%1).</source>
        <translation>osu! では1列の同じミリ秒に1ノートしか置けません。ほかのノートは音だけが残ります (%1)。</translation>
    </message>
    <message>
        <source>osu! has no mines or invisible notes. They are left out (%1).</source>
        <translation>osu! には地雷も不可視ノートもないため、省かれます (%1)。</translation>
    </message>
    <message>
        <source>Background notes without a sound are left out (%1).</source>
        <translation>音のない BGM ノートは省かれます (%1)。</translation>
    </message>
    <message>
        <source>osu! plays only whole files whose names have no comma, colon or quote. Other sounds are left out (%1).</source>
        <translation>osu! は、名前にカンマ、コロン、引用符のないファイル全体しか再生できません。ほかの音は省かれます (%1)。</translation>
    </message>
    <message>
        <source>osu! has volumes from 1% to 100%. Others are limited to that (%1).</source>
        <translation>osu! の音量は 1% ～ 100% です。それ以外はこの範囲に収められます (%1)。</translation>
    </message>
    <message>
        <source>Sounds at the ends of holds play whether or not the hold is hit (%1).</source>
        <translation>ロングノート終点の音は、叩いたかどうかに関係なく鳴ります (%1)。</translation>
    </message>
    <message>
        <source>osu! judges all holds alike. Their own styles are left out (%1).</source>
        <translation>osu! はすべてのロングノートを同じように判定します。個別の種類は省かれます (%1)。</translation>
    </message>
    <message>
        <source>osu! has whole milliseconds. Notes finer than 1/64 of a measure move by up to 0.5 ms, and may not return to their positions (%1).</source>
        <translation>osu! の時間はミリ秒単位です。1/64 小節より細かいノートは最大 0.5 ms ずれ、元の位置に戻らないことがあります (%1)。</translation>
    </message>
    <message>
        <source>osu! has no note spacing, and one video but no images in time. Such events are left out (%1).</source>
        <translation>osu! にはノート間隔がなく、動画は1つだけで、時間指定の画像もありません。そのイベントは省かれます (%1)。</translation>
    </message>
    <message>
        <source>osu!&apos;s bookmarks have no names (%1).</source>
        <translation>osu! のブックマークには名前がありません (%1)。</translation>
    </message>
    <message>
        <source>Line breaks become spaces in these fields: %1.</source>
        <translation>次の項目の改行は空白になります: %1。</translation>
    </message>
    <message>
        <source>The chart lasts over %1 hours, which is the limit for osu!mania. Shorten its stops or raise its tempo.</source>
        <translation>譜面が osu!mania の上限である %1 時間を超えています。ストップを短くするか、テンポを上げてください。</translation>
    </message>
    <message>
        <source>osu! has no stops. The notes keep their times, and scroll very slowly instead (%1).</source>
        <translation>osu! にはストップがありません。ノートの時間はそのままで、代わりにごく低速でスクロールします (%1)。</translation>
    </message>
    <message>
        <source>In osu! a tempo change starts a measure, so bar lines are added (%1).</source>
        <translation>osu! ではテンポ変更で小節が始まるため、小節線が追加されます (%1)。</translation>
    </message>
    <message>
        <source>osu! scrolls at 0.01 to 10 times the speed. Other factors are limited to that (%1).</source>
        <translation>osu! のスクロール速度は 0.01 ～ 10 倍です。それ以外はこの範囲に収められます (%1)。</translation>
    </message>
    <message>
        <source>notes and other items in all its charts</source>
        <translation>全譜面のノートなどの項目数</translation>
    </message>
    <message>
        <source>bytes before compression</source>
        <translation>圧縮前のバイト数</translation>
    </message>
    <message>
        <source>a fraction is out of range</source>
        <translation>分数が範囲外です</translation>
    </message>
    <message>
        <source>its content ends early</source>
        <translation>内容が途中で終わっています</translation>
    </message>
    <message>
        <source>items</source>
        <translation>項目数</translation>
    </message>
    <message>
        <source>notes in a chart</source>
        <translation>1譜面のノート数</translation>
    </message>
    <message>
        <source>events in a chart</source>
        <translation>1譜面のイベント数</translation>
    </message>
    <message>
        <source>charts</source>
        <translation>譜面数</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>レーン数</translation>
    </message>
    <message>
        <source>a number is out of range</source>
        <translation>数値が範囲外です</translation>
    </message>
    <message>
        <source>a number has no end</source>
        <translation>数値に終端がありません</translation>
    </message>
    <message>
        <source>it has a header field that does not exist</source>
        <translation>存在しないヘッダー項目があります</translation>
    </message>
    <message>
        <source>its notes are out of order</source>
        <translation>ノートの順序が不正です</translation>
    </message>
    <message>
        <source>a measure is out of range</source>
        <translation>小節が範囲外です</translation>
    </message>
    <message>
        <source>there is more after its last chart</source>
        <translation>最後の譜面の後に余分なデータがあります</translation>
    </message>
    <message>
        <source>The project holds %1, which a project file cannot.</source>
        <translation>プロジェクトファイルに保存できない内容があります: %1。</translation>
    </message>
    <message>
        <source>a layout with no lanes or too many</source>
        <translation>レーンがない、または多すぎるレイアウト</translation>
    </message>
    <message>
        <source>background columns</source>
        <translation>BGMレーン数</translation>
    </message>
    <message>
        <source>a note outside its layout</source>
        <translation>レイアウト外のノート</translation>
    </message>
    <message>
        <source>a note before the song</source>
        <translation>曲の開始より前のノート</translation>
    </message>
    <message>
        <source>a sound id past the limit</source>
        <translation>上限を超えたキー音番号</translation>
    </message>
    <message>
        <source>an event with no place or value</source>
        <translation>位置か値のないイベント</translation>
    </message>
    <message>
        <source>a tempo or offset that is not a number</source>
        <translation>数値でないテンポかオフセット</translation>
    </message>
    <message>
        <source>no chart</source>
        <translation>譜面のない曲</translation>
    </message>
    <message>
        <source>a sound with values out of range</source>
        <translation>値が範囲外のキー音</translation>
    </message>
    <message>
        <source>two charts with one id</source>
        <translation>同じ ID の2つの譜面</translation>
    </message>
    <message>
        <source>is damaged: %1. Open a backup or an earlier save instead.</source>
        <translation>破損しています: %1。バックアップか保存履歴を開いてください。</translation>
    </message>
    <message>
        <source>The project is past the limit of %1 %2.</source>
        <translation>プロジェクトの%2が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>is not a Chartwright project. If it is a chart, give it the extension of its format.</source>
        <translation>Chartwright のプロジェクトではありません。譜面であれば、その形式の拡張子を付けてください。</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>途中で切れています</translation>
    </message>
    <message>
        <source>is a project of format version %1, and this Chartwright reads up to version %2. Open it with a newer Chartwright.</source>
        <translation>形式バージョン %1 のプロジェクトですが、この Chartwright が読めるのはバージョン %2 までです。新しい Chartwright で開いてください。</translation>
    </message>
    <message>
        <source>its header is not valid</source>
        <translation>ヘッダーが不正です</translation>
    </message>
    <message>
        <source>is protected by a passphrase. Give it to open the project.</source>
        <translation>パスフレーズで保護されています。プロジェクトを開くには入力してください。</translation>
    </message>
    <message>
        <source>has another passphrase than the one given.</source>
        <translation>入力されたパスフレーズが違います。</translation>
    </message>
    <message>
        <source>its key is not valid</source>
        <translation>鍵が不正です</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>バイト数</translation>
    </message>
    <message>
        <source>its header fails the integrity check</source>
        <translation>ヘッダーの整合性チェックに失敗しました</translation>
    </message>
    <message>
        <source>its content fails the integrity check</source>
        <translation>内容の整合性チェックに失敗しました</translation>
    </message>
    <message>
        <source>its content does not unpack within the size limit</source>
        <translation>内容をサイズの上限内で展開できません</translation>
    </message>
    <message>
        <source>Notes in lanes that the mode does not have were left out (%1).</source>
        <translation>モードにないレーンのノートを省きました (%1)。</translation>
    </message>
    <message>
        <source>Notes name samples that the map does not list, and are silent (%1).</source>
        <translation>マップの一覧にないサンプルを指すノートは無音になります (%1)。</translation>
    </message>
    <message>
        <source>Quaver needs %1 here. Correct the value or its indentation in a text editor.</source>
        <translation>Quaver ではここに%1が必要です。テキストエディターで値かインデントを修正してください。</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>named values</source>
        <translation>名前付きの値</translation>
    </message>
    <message>
        <source>This is not a Quaver map: it needs a line such as &quot;Mode: Keys4&quot;.</source>
        <translation>Quaver のマップではありません。&quot;Mode: Keys4&quot; のような行が必要です。</translation>
    </message>
    <message>
        <source>editor layers</source>
        <translation>エディターレイヤー</translation>
    </message>
    <message>
        <source>the scroll speeds of timing groups</source>
        <translation>タイミンググループのスクロール速度</translation>
    </message>
    <message>
        <source>the lengths of mines</source>
        <translation>地雷の長さ</translation>
    </message>
    <message>
        <source>whistles, finishes and claps</source>
        <translation>Whistle・Finish・Clap</translation>
    </message>
    <message>
        <source>tempos that are zero, negative or infinite</source>
        <translation>0・負・無限大のテンポ</translation>
    </message>
    <message>
        <source>the hiding of bar lines</source>
        <translation>小節線の非表示</translation>
    </message>
    <message>
        <source>A Quaver map may be %1 MiB long, and this one is longer. Split the chart.</source>
        <translation>Quaver のマップは %1 MiB までですが、これはそれを超えています。譜面を分割してください。</translation>
    </message>
    <message>
        <source>The YAML aliases repeat far more than the file holds. Save the map again in Quaver.</source>
        <translation>YAML のエイリアスによる繰り返しが、ファイルの内容に比べて多すぎます。Quaver でマップを保存し直してください。</translation>
    </message>
    <message>
        <source>values</source>
        <translation>値の数</translation>
    </message>
    <message>
        <source>levels of nesting</source>
        <translation>入れ子の深さ</translation>
    </message>
    <message>
        <source>The text is not valid YAML: %1. Correct it in a text editor.</source>
        <translation>YAML として不正です: %1。テキストエディターで修正してください。</translation>
    </message>
    <message>
        <source>Fake notes, and notes that a warp skips, cannot be hit and were left out (%1).</source>
        <translation>フェイクノートとワープで飛ばされるノートは叩けないため、省きました (%1)。</translation>
    </message>
    <message>
        <source>Holds that have no end became taps (%1). Add a 3 where each should end.</source>
        <translation>終点のないロングノートを単ノートにしました (%1)。終点にする位置に 3 を書いてください。</translation>
    </message>
    <message>
        <source>Ends of holds that have no start were left out (%1).</source>
        <translation>始点のないロングノートの終点を省きました (%1)。</translation>
    </message>
    <message>
        <source>Letters that stand for no kind of note were left out (%1).</source>
        <translation>どのノートも表さない文字を省きました (%1)。</translation>
    </message>
    <message>
        <source>Notes name key sounds that #KEYSOUNDS does not list, and are silent (%1).</source>
        <translation>#KEYSOUNDS にないキー音を指すノートは無音になります (%1)。</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>attacks</source>
        <translation>アタック</translation>
    </message>
    <message>
        <source>rolls, which become holds</source>
        <translation>ロール (ロングノートになります)</translation>
    </message>
    <message>
        <source>lifts, which become taps</source>
        <translation>リフト (単ノートになります)</translation>
    </message>
    <message>
        <source>Tempos of zero and metres that are not positive were ignored (%1).</source>
        <translation>0 のテンポと正でない拍子を無視しました (%1)。</translation>
    </message>
    <message>
        <source>seconds of offset</source>
        <translation>オフセットの秒数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Timing is written as in 0=120.5,16=140. Correct it in a text editor.</source>
        <translation>「%1」は数値ではありません。タイミングは 0=120.5,16=140 のように書きます。テキストエディターで修正してください。</translation>
    </message>
    <message>
        <source>The file has no tempo. Add a line such as #BPMS:0=120;</source>
        <translation>ファイルにテンポがありません。次のような行を追加してください: #BPMS:0=120;</translation>
    </message>
    <message>
        <source>the origin</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>the displayed tempo</source>
        <translation>表示用テンポ</translation>
    </message>
    <message>
        <source>the CD title</source>
        <translation>CD タイトル</translation>
    </message>
    <message>
        <source>lyrics</source>
        <translation>歌詞</translation>
    </message>
    <message>
        <source>background changes</source>
        <translation>背景の切り替え</translation>
    </message>
    <message>
        <source>foreground changes</source>
        <translation>前景の切り替え</translation>
    </message>
    <message>
        <source>tick counts</source>
        <translation>ティック数</translation>
    </message>
    <message>
        <source>combo factors</source>
        <translation>コンボ倍率</translation>
    </message>
    <message>
        <source>The file has no chart: a StepMania file needs a #NOTES tag.</source>
        <translation>ファイルに譜面がありません。StepMania のファイルには #NOTES タグが必要です。</translation>
    </message>
    <message>
        <source>#NOTES needs a style, description, difficulty, meter and radar values, each with a colon, before its rows. Correct it in a text editor.</source>
        <translation>#NOTES の行データの前には、スタイル、説明、難易度、レベル、レーダー値がそれぞれコロン付きで必要です。テキストエディターで修正してください。</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>is %1 bytes long, and the limit is %2.</source>
        <translation>サイズが %1 バイトで、上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>cannot be written: %1. Nothing was overwritten.</source>
        <translation>書き込めません: %1。何も上書きされていません。</translation>
    </message>
    <message>
        <source>line %1: </source>
        <translation>%1 行目: </translation>
    </message>
    <message>
        <source>measure %1: </source>
        <translation>小節 %1: </translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>サブタイトル</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>アーティスト</translation>
    </message>
    <message>
        <source>Subartist</source>
        <translation>サブアーティスト</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>ジャンル</translation>
    </message>
    <message>
        <source>Maker</source>
        <translation>譜面作者</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景画像</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>バナー</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音源</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>ステージ画像</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>判定ランク</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>TOTAL</translation>
    </message>
    <message>
        <source>Hold style</source>
        <translation>LN の種類</translation>
    </message>
    <message>
        <source>holds %1 sound files, and a song starts from %2 stems at most. Pick the music or the stems among them. For key sounds, start an empty song and add them to its sound list.</source>
        <translation>音声ファイルが %1 個ありますが、曲の作成に使えるステムは %2 個までです。その中から音源かステムを選んでください。キー音であれば、空の曲を作ってキー音リストに追加してください。</translation>
    </message>
    <message>
        <source>A song starts from one music file, one MIDI file, or stems that are all in one folder.</source>
        <translation>曲は、音源ファイル1つ、MIDI ファイル1つ、または同じフォルダーにあるステムから作成します。</translation>
    </message>
    <message>
        <source>There are no sound files there. Pick the folder that holds the stems themselves.</source>
        <translation>そこには音声ファイルがありません。ステムが直接入っているフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>a pack&apos;s name must end in %1.</source>
        <translation>パック名の末尾は %1 にしてください。</translation>
    </message>
    <message>
        <source>a key needs a name of its own, such as keys/game.</source>
        <translation>鍵には keys/game のような固有の名前が必要です。</translation>
    </message>
    <message>
        <source>already exists, and a key is never overwritten. Pick another name.</source>
        <translation>すでに存在します。鍵は上書きしません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>%1 has #RANDOM branches, and the pack holds only those now chosen.</source>
        <translation>%1 には #RANDOM 分岐があり、パックには現在選択中の分岐だけが入ります。</translation>
    </message>
    <message>
        <source>%1 was not found, and the pack goes without it.</source>
        <translation>%1 が見つからないため、パックには入りません。</translation>
    </message>
    <message>
        <source>In all, %1 sounds were not found.</source>
        <translation>合計 %1 個の音が見つかりませんでした。</translation>
    </message>
    <message>
        <source>In all, %1 images were not found.</source>
        <translation>合計 %1 個の画像が見つかりませんでした。</translation>
    </message>
    <message>
        <source>lies outside the song&apos;s folder.</source>
        <translation>曲フォルダーの外にあります。</translation>
    </message>
    <message>
        <source>is not named as a sound, an image or a film.</source>
        <translation>音声、画像、動画のいずれの名前でもありません。</translation>
    </message>
    <message>
        <source>The song&apos;s fields are too long for a pack. Shorten them.</source>
        <translation>曲の項目が長すぎてパックに入りません。短くしてください。</translation>
    </message>
    <message>
        <source>MIDI voices go in as numbers. Have them rendered if the game has no synthesiser.</source>
        <translation>MIDI ボイスは数値として入ります。ゲームにシンセサイザーがなければ音声に変換してください。</translation>
    </message>
    <message>
        <source>this pack was not exported to the key %1. Use the private half of a key that it was exported to.</source>
        <translation>このパックは鍵 %1 向けにはエクスポートされていません。エクスポート先の鍵の秘密鍵を使ってください。</translation>
    </message>
    <message>
        <source>its header does not fit its key</source>
        <translation>ヘッダーが鍵と一致しません</translation>
    </message>
    <message>
        <source>this content key does not open this pack. Every export has its own.</source>
        <translation>このコンテンツ鍵ではこのパックを開けません。鍵はエクスポートごとに異なります。</translation>
    </message>
    <message>
        <source>its catalogue names what is not there</source>
        <translation>カタログが存在しないものを指しています</translation>
    </message>
    <message>
        <source>there is no chart %1: the pack holds %2, numbered from 0.</source>
        <translation>譜面 %1 はありません。パックの譜面は %2 個で、番号は 0 からです。</translation>
    </message>
    <message>
        <source>chart %1 names what is not there</source>
        <translation>譜面 %1 が存在しないものを指しています</translation>
    </message>
    <message>
        <source>there is no asset %1: the pack holds %2, numbered from 0.</source>
        <translation>アセット %1 はありません。パックのアセットは %2 個で、番号は 0 からです。</translation>
    </message>
    <message>
        <source>part %1 does not fit its key</source>
        <translation>パート %1 が鍵と一致しません</translation>
    </message>
    <message>
        <source>part %1 is malformed</source>
        <translation>パート %1 の形式が不正です</translation>
    </message>
    <message>
        <source>this is not a chart pack. Make one with chartwright-cli export.</source>
        <translation>譜面パックではありません。chartwright-cli export で作成してください。</translation>
    </message>
    <message>
        <source>this pack is of version %1, and this reader knows version %2. Update it.</source>
        <translation>このパックはバージョン %1 ですが、このリーダーが対応するのはバージョン %2 です。更新してください。</translation>
    </message>
    <message>
        <source>its header is malformed</source>
        <translation>ヘッダーの形式が不正です</translation>
    </message>
    <message>
        <source>this pack is not signed. Export it again with the author&apos;s key.</source>
        <translation>このパックは署名されていません。作者の鍵でエクスポートし直してください。</translation>
    </message>
    <message>
        <source>this pack names the key %1 as its signer, and not the author&apos;s key %2.</source>
        <translation>このパックの署名者は鍵 %1 で、作者の鍵 %2 ではありません。</translation>
    </message>
    <message>
        <source>its signature does not fit its header</source>
        <translation>署名がヘッダーと一致しません</translation>
    </message>
    <message>
        <source>it is not as long as its header says</source>
        <translation>長さがヘッダーの記載と異なります</translation>
    </message>
    <message>
        <source>its table of parts does not fit its header</source>
        <translation>パート一覧がヘッダーと一致しません</translation>
    </message>
    <message>
        <source>a part has an impossible size</source>
        <translation>ありえないサイズのパートがあります</translation>
    </message>
    <message>
        <source>its parts do not fill it</source>
        <translation>パートの合計が全体と一致しません</translation>
    </message>
    <message>
        <source>cannot be read to its end.</source>
        <translation>最後まで読み込めません。</translation>
    </message>
    <message>
        <source>part %1 does not fit its digest</source>
        <translation>パート %1 がダイジェストと一致しません</translation>
    </message>
    <message>
        <source>this pack was changed or damaged: %1. Get a fresh copy.</source>
        <translation>このパックは改変されたか破損しています: %1。新しいコピーを入手してください。</translation>
    </message>
    <message>
        <source>A pack goes to between 1 and %1 game keys, and %2 were given.</source>
        <translation>パックに指定できるゲーム鍵は 1 ～ %1 個ですが、%2 個が指定されました。</translation>
    </message>
    <message>
        <source>The preview would start at %1 seconds, after the song has ended. Start it earlier.</source>
        <translation>プレビューの開始位置 %1 秒は曲の終了後です。もっと前から始めてください。</translation>
    </message>
    <message>
        <source>%1 Until then it is left out.</source>
        <translation>%1それまでは省かれます。</translation>
    </message>
    <message>
        <source>Sounds or images are missing (%1, such as &quot;%2&quot;), so the release lacks them too.</source>
        <translation>見つからない音や画像があり (%1 個、「%2」など)、リリースにも含まれません。</translation>
    </message>
    <message>
        <source>nothing was written, because the song has errors. Mend them first.</source>
        <translation>曲にエラーがあるため、何も書き込みませんでした。先に修正してください。</translation>
    </message>
    <message>
        <source>nothing was written, because the charts name files that are not the song&apos;s own. Copy those that belong to it into its folder.</source>
        <translation>この曲のものではないファイルを譜面が参照しているため、何も書き込みませんでした。曲に必要なものは曲フォルダーにコピーしてください。</translation>
    </message>
    <message>
        <source>cannot be copied: %1.</source>
        <translation>コピーできません: %1。</translation>
    </message>
    <message>
        <source>cannot be written as a zip archive: %1.</source>
        <translation>zip アーカイブとして書き込めません: %1。</translation>
    </message>
    <message>
        <source>it failed</source>
        <translation>失敗しました</translation>
    </message>
    <message>
        <source>The notes of that MIDI file overlap. Pick the note sheet that was exported for the DAW.</source>
        <translation>その MIDI ファイルはノートが重なっています。DAW 用に書き出したノートシートを選んでください。</translation>
    </message>
    <message>
        <source>The render ends before the sheet&apos;s last note, at %1 s. Render all of it, at %2 BPM.</source>
        <translation>書き出し音声が、シートの最後のノート (%1 秒) より前に終わっています。%2 BPM で全体を書き出してください。</translation>
    </message>
    <message>
        <source>The render still sounds long after the sheet&apos;s last note. Render the sheet alone, from its start, at %1 BPM.</source>
        <translation>書き出し音声が、シートの最後のノートのずっと後まで鳴っています。シートだけを先頭から %1 BPM で書き出してください。</translation>
    </message>
    <message>
        <source>None of these notes has a MIDI voice.</source>
        <translation>これらのノートに MIDI ボイスはありません。</translation>
    </message>
    <message>
        <source>These %1 voices would take over an hour to play. Select one track&apos;s notes at a time.</source>
        <translation>この %1 個のボイスを鳴らすと1時間を超えます。1トラックずつノートを選択してください。</translation>
    </message>
    <message>
        <source>The render is silent. Render the sheet again.</source>
        <translation>書き出し音声が無音です。シートを書き出し直してください。</translation>
    </message>
    <message>
        <source>This song has none of the sheet&apos;s voices. Export a new note sheet, and render that.</source>
        <translation>この曲にはシートのボイスがありません。新しいノートシートを書き出し、それを音声にしてください。</translation>
    </message>
    <message>
        <source>A song holds at most %1 sounds. Use a coarser grid.</source>
        <translation>1曲のキー音は %1 個までです。もっと粗いグリッドを使ってください。</translation>
    </message>
    <message>
        <source>That would make more slices or measures than a song can hold. Use a coarser grid or a shorter stem.</source>
        <translation>スライスか小節の数が1曲の上限を超えます。もっと粗いグリッドか短いステムを使ってください。</translation>
    </message>
    <message>
        <source>The stem has no sound after the start of the song. Check the file and its offset.</source>
        <translation>曲の開始以降、ステムに音がありません。ファイルとオフセットを確認してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>「%1」は不明な文字コードです。</translation>
    </message>
    <message>
        <source>cannot be read: it is not a regular file.</source>
        <translation>読み込めません: 通常のファイルではありません。</translation>
    </message>
    <message>
        <source>holds more than %1 files.</source>
        <translation>ファイルが %1 個を超えています。</translation>
    </message>
    <message>
        <source>would write &quot;%1&quot; outside its own folder, so it was not unpacked.</source>
        <translation>「%1」をフォルダーの外に書き込もうとするため、展開しませんでした。</translation>
    </message>
    <message>
        <source>is damaged: &quot;%1&quot; is larger than it says. Download it again.</source>
        <translation>破損しています:「%1」が記載より大きいサイズです。ダウンロードし直してください。</translation>
    </message>
    <message>
        <source>cannot be unpacked as a zip archive: %1. Unpack it yourself, and open the song&apos;s folder.</source>
        <translation>zip アーカイブとして展開できません: %1。自分で展開して、曲フォルダーを開いてください。</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>破損しています</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 bytes.</source>
        <translation>展開すると上限の %1 バイトを超えます。</translation>
    </message>
    <message>
        <source>cannot be made to unpack the archive in: %1.</source>
        <translation>アーカイブの展開先として作成できません: %1。</translation>
    </message>
    <message>
        <source>is in the way of a new sound file. Nothing was overwritten. Save again.</source>
        <translation>新しい音声ファイルと名前が衝突します。何も上書きされていません。もう一度保存してください。</translation>
    </message>
    <message>
        <source>Fields that only bmson keeps are left out (%1, such as &quot;%2&quot;).</source>
        <translation>bmson にしか保存できないフィールドは省かれます (%1 個、「%2」など)。</translation>
    </message>
    <message>
        <source>Chartwright project</source>
        <translation>Chartwright プロジェクト</translation>
    </message>
    <message>
        <source>is an encrypted pack, which only the game can open, with its private key. To edit the song, open the project that it was exported from.</source>
        <translation>暗号化されたパックで、秘密鍵を持つゲームだけが開けます。曲を編集するには、エクスポート元のプロジェクトを開いてください。</translation>
    </message>
    <message>
        <source>has no extension of a chart. Open a song folder, a zip archive, or one of these: %1.</source>
        <translation>譜面の拡張子ではありません。曲フォルダー、zip アーカイブ、または次のいずれかを開いてください: %1。</translation>
    </message>
    <message>
        <source>is a pack, which needs the game&apos;s public key. Use export.</source>
        <translation>パックにはゲームの公開鍵が必要です。エクスポートを使ってください。</translation>
    </message>
    <message>
        <source>has no extension of a format that can be written. Use one of these: %1.</source>
        <translation>書き込める形式の拡張子ではありません。次のいずれかを使ってください: %1。</translation>
    </message>
    <message>
        <source>A project holds up to %1 charts, and these are %2. Open fewer at once.</source>
        <translation>プロジェクトの譜面は %1 個までですが、%2 個あります。一度に開く数を減らしてください。</translation>
    </message>
    <message>
        <source>holds several projects. Open one of them.</source>
        <translation>複数のプロジェクトがあります。どれか1つを開いてください。</translation>
    </message>
    <message>
        <source>bytes in all its charts</source>
        <translation>全譜面のバイト数</translation>
    </message>
    <message>
        <source>holds several songs, such as &quot;%1&quot; and &quot;%2&quot;. Open the folder of one.</source>
        <translation>「%1」や「%2」など複数の曲があります。1曲のフォルダーを開いてください。</translation>
    </message>
    <message>
        <source>holds no chart or project that Chartwright can open.</source>
        <translation>Chartwright で開ける譜面やプロジェクトがありません。</translation>
    </message>
    <message>
        <source>cannot be written to.</source>
        <translation>書き込めません。</translation>
    </message>
    <message>
        <source>The file was saved, but its earlier content was not kept.</source>
        <translation>ファイルは保存しましたが、以前の内容は保存履歴に残せませんでした。</translation>
    </message>
    <message>
        <source>The file was saved, but not all its earlier saves have its passphrase.</source>
        <translation>ファイルは保存しましたが、保存履歴の一部には同じパスフレーズを設定できませんでした。</translation>
    </message>
    <message>
        <source>A %1 file holds one chart, &quot;%2&quot;. The project&apos;s other charts (%3) are left out.</source>
        <translation>%1 ファイルに入る譜面は「%2」の1つだけです。プロジェクトのほかの譜面 (%3) は省かれます。</translation>
    </message>
    <message>
        <source>Files outside the song&apos;s folder are not copied (%1, such as &quot;%2&quot;). Move them into it.</source>
        <translation>曲フォルダーの外のファイルはコピーされません (%1 個、「%2」など)。曲フォルダーへ移動してください。</translation>
    </message>
    <message>
        <source>Other files in the target folder have the names of the song&apos;s own (%1, such as &quot;%2&quot;). They stay, and would be used instead. Choose an empty folder.</source>
        <translation>保存先フォルダーに、この曲のファイルと同名の別のファイルがあります (%1 個、「%2」など)。それらは残り、代わりに使われてしまいます。空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>A project holds up to %1 sounds. Open fewer charts at once.</source>
        <translation>プロジェクトのキー音は %1 個までです。一度に開く譜面を減らしてください。</translation>
    </message>
    <message>
        <source>The bar line cannot go that far, since the tempo beside it would change more than fourfold. Drag it less far, or remove the tempo change next to it.</source>
        <translation>隣のテンポが4倍を超えて変わるため、小節線をそこまで動かせません。移動量を減らすか、隣のテンポ変更を削除してください。</translation>
    </message>
    <message>
        <source>The chart would take %1 pages, and the limit is %2. Look for a stray note at its end.</source>
        <translation>譜面が %1 ページになり、上限の %2 を超えます。末尾に不要なノートがないか確認してください。</translation>
    </message>
    <message>
        <source>The chart has more than %1 measures, which is too many to draw. Look for a stray note at its end.</source>
        <translation>譜面が %1 小節を超えており、多すぎて描画できません。末尾に不要なノートがないか確認してください。</translation>
    </message>
    <message>
        <source>A slice cannot be larger than 4 GB. Cut it again.</source>
        <translation>スライスは 4 GB を超えられません。さらに切ってください。</translation>
    </message>
    <message>
        <source>A stem cannot be cut in the temporary folder: %1.</source>
        <translation>一時フォルダーでステムを切り出せません: %1。</translation>
    </message>
    <message>
        <source>Pick a branch of a #RANDOM block under “New notes go to” first.</source>
        <translation>先に「新規ノートの配置先」で #RANDOM ブロックの分岐を選んでください。</translation>
    </message>
    <message>
        <source>Other branches rely on this block, so it cannot go alone. Close each with #ENDIF and #ENDRANDOM in a text editor.</source>
        <translation>ほかの分岐がこのブロックに依存しているため、単独では削除できません。テキストエディターでそれぞれを #ENDIF と #ENDRANDOM で閉じてください。</translation>
    </message>
    <message>
        <source>Hidden branches and unknown channels cannot follow this change. %1</source>
        <translation>非表示の分岐と不明なチャンネルはこの変更に追従できません。%1</translation>
    </message>
    <message>
        <source>They would pass measure 999, where BMS ends.</source>
        <translation>BMS の最後である小節 999 を超えてしまいます。</translation>
    </message>
    <message>
        <source>Two of their objects would fall on one place in measure %1.</source>
        <translation>小節 %1 で2つのオブジェが同じ位置に重なってしまいます。</translation>
    </message>
    <message>
        <source>Their holds are of #LNTYPE 2. Insert or remove whole measures instead.</source>
        <translation>そのロングノートは #LNTYPE 2 です。代わりに小節単位で挿入または削除してください。</translation>
    </message>
    <message>
        <source>A chart or the song&apos;s fields are too large for a pack.</source>
        <translation>譜面か曲の項目が大きすぎてパックに入りません。</translation>
    </message>
    <message>
        <source>holds a private key, which never goes into a pack. Take it out of the song.</source>
        <translation>秘密鍵が入っています。秘密鍵はパックに入れられません。曲から取り除いてください。</translation>
    </message>
    <message>
        <source>what was written differs from the song, so nothing was replaced. If a file changed meanwhile, export again.</source>
        <translation>書き込んだ内容が曲と一致しないため、何も置き換えませんでした。途中でファイルが変更されたのであれば、エクスポートし直してください。</translation>
    </message>
    <message>
        <source>The pack is not signed, so a game cannot tell it from one that a player made or altered.</source>
        <translation>パックに署名がないため、ゲームはユーザーが作成・改変したものと区別できません。</translation>
    </message>
    <message>
        <source>The pack is signed with the game&apos;s own key, so whoever digs that out of the game can sign too. Make a separate author&apos;s key.</source>
        <translation>パックがゲーム自身の鍵で署名されているため、ゲームから鍵を取り出した人も署名できます。別に作者鍵を作成してください。</translation>
    </message>
    <message>
        <source>nothing was written, because the song names files that may not be meant for shipping. Put its sounds and images into its folder, or add --allow-foreign-files.</source>
        <translation>配布を意図していない可能性があるファイルを曲が参照しているため、何も書き込みませんでした。音と画像を曲フォルダーに入れるか、--allow-foreign-files を付けてください。</translation>
    </message>
    <message>
        <source>The chart is too long for one legible image. Save it as a PDF.</source>
        <translation>譜面が長すぎて、読める1枚の画像にできません。PDF で保存してください。</translation>
    </message>
    <message>
        <source>The image does not fit in memory. Save it as a PDF.</source>
        <translation>画像がメモリに収まりません。PDF で保存してください。</translation>
    </message>
    <message>
        <source>The image could not be encoded. Save it as a PDF.</source>
        <translation>画像をエンコードできませんでした。PDF で保存してください。</translation>
    </message>
    <message>
        <source>is not the name of a picture. End it in .png or .pdf.</source>
        <translation>画像の名前ではありません。末尾を .png か .pdf にしてください。</translation>
    </message>
    <message>
        <source>is damaged, so part of its sound is missing. Copy or export it again.</source>
        <translation>破損しているため、音の一部が欠けています。コピーし直すか、書き出し直してください。</translation>
    </message>
    <message>
        <source>The lane %1 has the key index %2, and a pack holds 0 to 127. Change game_key in its layout.</source>
        <translation>レーン %1 のキー番号は %2 ですが、パックで使えるのは 0 ～ 127 です。レイアウトの game_key を変更してください。</translation>
    </message>
    <message>
        <source>A Quaver map has no tag directives. Remove this line.</source>
        <translation>Quaver のマップにタグディレクティブは使えません。この行を削除してください。</translation>
    </message>
    <message>
        <source>The YAML alias *%1 has no anchor. Correct it in a text editor.</source>
        <translation>YAML のエイリアス *%1 にアンカーがありません。テキストエディターで修正してください。</translation>
    </message>
    <message>
        <source>cannot be read: there is no such file.</source>
        <translation>読み込めません: ファイルがありません。</translation>
    </message>
    <message>
        <source>is damaged, or is not a WAV, AIFF, FLAC, Ogg or MP3 file. Export it again.</source>
        <translation>破損しているか、WAV、AIFF、FLAC、Ogg、MP3 のファイルではありません。書き出し直してください。</translation>
    </message>
    <message>
        <source>cannot be resampled. Export it again.</source>
        <translation>リサンプリングできません。書き出し直してください。</translation>
    </message>
    <message>
        <source>A sound cannot be resampled from %1 Hz.</source>
        <translation>%1 Hz からリサンプリングできません。</translation>
    </message>
    <message>
        <source>The channel&apos;s volume changes during some notes (%1). Each stays at its loudest.</source>
        <translation>一部のノートの途中でチャンネルの音量が変わります (%1)。各ノートはその最大音量のままになります。</translation>
    </message>
    <message>
        <source>No notes are selected. Select the sounds to draft from.</source>
        <translation>ノートが選択されていません。下書きに使う音を選択してください。</translation>
    </message>
    <message>
        <source>No beat or note can be heard in the music there. Draft another part of the song.</source>
        <translation>その部分の音源からは拍も音も聞き取れません。曲の別の部分を下書きしてください。</translation>
    </message>
    <message>
        <source>There are no sounds to draft from. Place some in the background, or give the song a music file.</source>
        <translation>下書きに使える音がありません。BGMレーンに音を置くか、曲に音源ファイルを設定してください。</translation>
    </message>
    <message>
        <source>Mines and invisible notes that were not shown would stand in lanes of the new layout, so they are left out (%1).</source>
        <translation>表示していなかった地雷と不可視ノートは、新しいレイアウトのレーンに現れてしまうため省かれます (%1)。</translation>
    </message>
</context>
<context>
    <name>cw::ActionTable</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>選択(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>ノート(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>時間(&amp;T)</translation>
    </message>
    <message>
        <source>Son&amp;g</source>
        <translation>曲(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>サウンド(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
</context>
<context>
    <name>cw::AudioSettingsDialog</name>
    <message>
        <source>Audio settings</source>
        <translation>オーディオ設定</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>レイテンシー</translation>
    </message>
    <message>
        <source>SoundFont</source>
        <translation>SoundFont</translation>
    </message>
    <message>
        <source>No sound device</source>
        <translation>サウンドデバイスなし</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>システムの既定</translation>
    </message>
    <message>
        <source>%1 (not connected)</source>
        <translation>%1 (未接続)</translation>
    </message>
    <message>
        <source>A smaller buffer answers sooner. Choose a larger one if the sound breaks up.</source>
        <translation>バッファーが小さいほど反応が速くなります。音が途切れる場合は大きくしてください。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>How much later you hear a sound than the device reports. The playhead waits that long.</source>
        <translation>デバイスの報告より実際に音が聞こえるのがどれだけ遅いか。再生位置の表示をその分遅らせます。</translation>
    </message>
    <message>
        <source>Ca&amp;librate…</source>
        <translation>測定(&amp;L)…</translation>
    </message>
    <message>
        <source>The system&apos;s General MIDI</source>
        <translation>システムの General MIDI</translation>
    </message>
    <message>
        <source>C&amp;hoose…</source>
        <translation>選択(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>リセット(&amp;R)</translation>
    </message>
    <message>
        <source>Choose a SoundFont</source>
        <translation>SoundFont を選択</translation>
    </message>
    <message>
        <source>SoundFonts (*.sf2 *.sf3 *.SF2 *.SF3)</source>
        <translation>SoundFont (*.sf2 *.sf3 *.SF2 *.SF3)</translation>
    </message>
    <message>
        <source>Loading the SoundFont…</source>
        <translation>SoundFont を読み込み中…</translation>
    </message>
    <message>
        <source>&amp;Device:</source>
        <translation>デバイス(&amp;D):</translation>
    </message>
    <message>
        <source>&amp;Buffer:</source>
        <translation>バッファー(&amp;B):</translation>
    </message>
    <message>
        <source>Latency:</source>
        <translation>レイテンシー:</translation>
    </message>
    <message>
        <source>SoundFont:</source>
        <translation>SoundFont:</translation>
    </message>
</context>
<context>
    <name>cw::BranchesPanel</name>
    <message>
        <source>Click to show it on the timeline</source>
        <translation>クリックでタイムラインに表示します</translation>
    </message>
    <message>
        <source>No value that players draw selects this branch</source>
        <translation>どの抽選値でもこの分岐は選ばれません</translation>
    </message>
    <message>
        <source>Open a BMS file to see its #RANDOM branches.</source>
        <translation>BMS ファイルを開くと #RANDOM 分岐が表示されます。</translation>
    </message>
    <message>
        <source>This chart has no branches. With a #RANDOM block, players draw one of several patterns at each play.</source>
        <translation>この譜面に分岐はありません。#RANDOM ブロックを使うと、プレイのたびに複数の配置から1つが抽選されます。</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分岐</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>New notes go to</source>
        <translation>新規ノートの配置先</translation>
    </message>
    <message>
        <source>Move selection there</source>
        <translation>選択範囲をそこへ移動</translation>
    </message>
    <message>
        <source>Add block…</source>
        <translation>ブロックを追加…</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>どれでもない</translation>
    </message>
    <message>
        <source>Shared notes</source>
        <translation>共通ノート</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1、%2 行目</translation>
    </message>
    <message>
        <source>No value that players draw leads to this block.</source>
        <translation>どの抽選値でもこのブロックには到達しません。</translation>
    </message>
    <message>
        <source>Remove block</source>
        <translation>ブロックを削除</translation>
    </message>
</context>
<context>
    <name>cw::CalibrationDialog</name>
    <message>
        <source>No taps yet.</source>
        <translation>まだタップされていません。</translation>
    </message>
    <message>
        <source>Calibrate latency</source>
        <translation>レイテンシーを測定</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>タップ</translation>
    </message>
    <message>
        <source>Press Space in time with the clicks, at least %1 times.</source>
        <translation>クリック音に合わせて Space を %1 回以上押してください。</translation>
    </message>
    <message>
        <source>Taps: %1. Latency: %2 ms.</source>
        <translation>タップ: %1。レイテンシー: %2 ms。</translation>
    </message>
</context>
<context>
    <name>cw::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>コマンドを入力</translation>
    </message>
    <message>
        <source>No command of that name can be used now.</source>
        <translation>その名前で今使えるコマンドはありません。</translation>
    </message>
</context>
<context>
    <name>cw::DiskWatcher</name>
    <message>
        <source>%1 is no longer on the disk. Save to bring it back.</source>
        <translation>%1 がディスクからなくなりました。保存すると元に戻ります。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and this tab has unsaved edits.</source>
        <translation>別のプログラムが「%1」を変更しましたが、このタブには未保存の編集があります。</translation>
    </message>
    <message>
        <source>&amp;Keep my edits</source>
        <translation>編集を残す(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Reload, and lose them</source>
        <translation>編集を捨てて再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>“%1” changed on the disk, and cannot be reloaded. The tab keeps what it had.

%2</source>
        <translation>「%1」がディスク上で変更されましたが、再読み込みできません。タブの内容はそのままです。

%2</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program changed.</source>
        <translation>別のプログラムが変更した %1 を再読み込みしました。</translation>
    </message>
</context>
<context>
    <name>cw::ExportDialog</name>
    <message>
        <source>&amp;Include sounds, music and images</source>
        <translation>キー音、音源、画像を含める(&amp;I)</translation>
    </message>
    <message>
        <source>Render &amp;MIDI voices as sounds</source>
        <translation>MIDI ボイスを音声に変換する(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Ship those files all the same</source>
        <translation>それらのファイルも含めて出力する(&amp;S)</translation>
    </message>
    <message>
        <source>Export for a game</source>
        <translation>ゲーム用にエクスポート</translation>
    </message>
    <message>
        <source>Export to:</source>
        <translation>出力先:</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>譜面</translation>
    </message>
    <message>
        <source> · level %1</source>
        <translation> · レベル %1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>出力先</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>Packs (*%1)</source>
        <translation>パック (*%1)</translation>
    </message>
    <message>
        <source>Tick at least one chart.</source>
        <translation>譜面を1つ以上チェックしてください。</translation>
    </message>
    <message>
        <source>Ready to export. Charts: %1. Sound and image files: %2.</source>
        <translation>エクスポートできます。譜面: %1。音声と画像のファイル: %2。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>「%1」はすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
    <message>
        <source>Exported and checked “%1”: %2, id %3.</source>
        <translation>「%1」をエクスポートして検証しました: %2、ID %3。</translation>
    </message>
    <message>
        <source>&amp;Export for a game…</source>
        <translation>ゲーム用にエクスポート(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>cw::ExternalViewer</name>
    <message>
        <source>External viewer</source>
        <translation>外部ビューアー</translation>
    </message>
    <message>
        <source>The command that starts your viewer. Put quotes around a path with spaces.
For example:  &quot;/opt/My Viewer/viewer&quot; -P -N{measure} {file}</source>
        <translation>ビューアーを起動するコマンドです。空白を含むパスは引用符で囲んでください。
例:  &quot;/opt/My Viewer/viewer&quot; -P -N{measure} {file}</translation>
    </message>
    <message>
        <source>Preparing the chart for the viewer</source>
        <translation>ビューアー用の譜面を準備中</translation>
    </message>
    <message>
        <source>In the viewer&apos;s copy: %1</source>
        <translation>ビューアー用のコピーでは: %1</translation>
    </message>
    <message>
        <source>The viewer %1 could not be started. Check it under Play &gt; Set external viewer.</source>
        <translation>ビューアー %1 を起動できませんでした。「再生 &gt; 外部ビューアーを設定」で確認してください。</translation>
    </message>
</context>
<context>
    <name>cw::FieldView</name>
    <message>
        <source>Game preview</source>
        <translation>ゲームプレビュー</translation>
    </message>
    <message>
        <source>Open a song to see it as a game shows it.</source>
        <translation>曲を開くと、ゲームでの見え方が表示されます。</translation>
    </message>
</context>
<context>
    <name>cw::GridBox</name>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>The grid, in parts of a 4/4 measure. Pick one, or type any number.</source>
        <translation>4/4 の小節を何分割するかのグリッドです。選択するか、任意の数を入力します。</translation>
    </message>
    <message>
        <source>triplets</source>
        <translation>3連符</translation>
    </message>
    <message>
        <source>quintuplets</source>
        <translation>5連符</translation>
    </message>
    <message>
        <source>septuplets</source>
        <translation>7連符</translation>
    </message>
    <message>
        <source>Type a division</source>
        <translation>分割数を入力</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>グリッド(&amp;G)</translation>
    </message>
    <message>
        <source>A grid is a whole number from 1 to %L1, such as 28.</source>
        <translation>グリッドは 28 のような 1 ～ %L1 の整数です。</translation>
    </message>
</context>
<context>
    <name>cw::KeptLinesPanel</name>
    <message>
        <source>Open a BMS file to see what it has beyond notes and the usual headers.</source>
        <translation>BMS ファイルを開くと、ノートと通常のヘッダー以外の内容が表示されます。</translation>
    </message>
    <message>
        <source>This chart has no unknown headers or channels. Those of a BMS file are listed here, and saved as they were.</source>
        <translation>この譜面に不明なヘッダーやチャンネルはありません。BMS ファイルにある場合はここに表示され、そのまま保存されます。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>ヘッダー</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>チャンネル %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>以下略</translation>
    </message>
    <message>
        <source>Kept lines</source>
        <translation>保持された行</translation>
    </message>
</context>
<context>
    <name>cw::KeyPanel</name>
    <message>
        <source>RSA %1 · %2</source>
        <translation>RSA %1 · %2</translation>
    </message>
    <message>
        <source>The game&apos;s public key</source>
        <translation>ゲームの公開鍵</translation>
    </message>
    <message>
        <source>Public keys (*.pem *.pub)</source>
        <translation>公開鍵 (*.pem *.pub)</translation>
    </message>
    <message>
        <source>New game key</source>
        <translation>新しいゲーム鍵</translation>
    </message>
    <message>
        <source>The private key opens packs, and goes into the game or onto the key service. The Unity loader takes one without a passphrase.</source>
        <translation>秘密鍵はパックを開くためのもので、ゲームか鍵サービスに入れます。Unity ローダーにはパスフレーズなしの鍵を使います。</translation>
    </message>
    <message>
        <source>Games that can open it</source>
        <translation>開けるゲーム</translation>
    </message>
    <message>
        <source>&amp;Add key…</source>
        <translation>鍵を追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;New key…</source>
        <translation>新しい鍵(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>The author&apos;s private key</source>
        <translation>作者の秘密鍵</translation>
    </message>
    <message>
        <source>Private keys (*.pem *.key)</source>
        <translation>秘密鍵 (*.pem *.key)</translation>
    </message>
    <message>
        <source>New author key</source>
        <translation>新しい作者鍵</translation>
    </message>
    <message>
        <source>The private key signs your packs: keep it to yourself, and keep a copy. The public key goes into the game, which then takes no packs but yours.</source>
        <translation>秘密鍵はパックへの署名に使います。他人に渡さず、控えを保管してください。公開鍵をゲームに入れると、ゲームはあなたのパックだけを受け付けます。</translation>
    </message>
    <message>
        <source>Signed by</source>
        <translation>署名</translation>
    </message>
    <message>
        <source>C&amp;hoose key…</source>
        <translation>鍵を選択(&amp;H)…</translation>
    </message>
    <message>
        <source>New &amp;key…</source>
        <translation>新しい鍵(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t sign</source>
        <translation>署名しない(&amp;D)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>使用できません</translation>
    </message>
    <message>
        <source>No game&apos;s key yet</source>
        <translation>ゲーム鍵はまだありません</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>署名なし</translation>
    </message>
    <message>
        <source>Locked: its passphrase is asked for at the export</source>
        <translation>ロック中: エクスポート時にパスフレーズを入力します</translation>
    </message>
    <message>
        <source>Add the game&apos;s public key, or make a new one.</source>
        <translation>ゲームの公開鍵を追加するか、新しく作成してください。</translation>
    </message>
</context>
<context>
    <name>cw::LevelMeter</name>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>The level of the mix. Past the mark, the limiter turns it down.</source>
        <translation>ミックスのレベルです。目印を超えるとリミッターが音量を下げます。</translation>
    </message>
</context>
<context>
    <name>cw::LivePlay</name>
    <message>
        <source>This layout names no keys to play it with.</source>
        <translation>このレイアウトには演奏用のキーが設定されていません。</translation>
    </message>
    <message>
        <source>Play-test. Esc returns.</source>
        <translation>テストプレイ中。Esc で戻ります。</translation>
    </message>
    <message>
        <source>Recording: tap the layout&apos;s keys. Esc ends it.</source>
        <translation>リアルタイム入力中: レイアウトのキーを叩いてください。Esc で終了します。</translation>
    </message>
    <message>
        <source>Notes recorded, and now selected: %1</source>
        <translation>入力して選択したノート: %1</translation>
    </message>
    <message>
        <source>Record note</source>
        <translation>ノートをリアルタイム入力</translation>
    </message>
</context>
<context>
    <name>cw::MainWindow</name>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Reset panels</source>
        <translation>パネル配置をリセット</translation>
    </message>
    <message>
        <source>&amp;Command palette…</source>
        <translation>コマンドパレット(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation>ショートカット(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;About Chartwright</source>
        <translation>Chartwright について(&amp;A)</translation>
    </message>
    <message>
        <source>About Chartwright</source>
        <translation>Chartwright について</translation>
    </message>
    <message>
        <source>Chartwright %1, a chart editor for rhythm games.
It runs on Qt %2.</source>
        <translation>Chartwright %1 は音楽ゲームの譜面エディターです。
Qt %2 で動作しています。</translation>
    </message>
</context>
<context>
    <name>cw::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>cw::Menus</name>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
</context>
<context>
    <name>cw::MixerPanel</name>
    <message>
        <source>Keys</source>
        <translation>鍵盤</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>BGM</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>パート</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>ソロ</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音源</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1 グループ</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>レーン %1</translation>
    </message>
    <message>
        <source>Background %1</source>
        <translation>BGM %1</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パート</translation>
    </message>
    <message>
        <source>Click a box, or press Enter on it, to mute or solo that part</source>
        <translation>ボックスをクリックするか Enter を押すと、そのパートをミュートまたはソロにします</translation>
    </message>
    <message>
        <source>Open a song to mute or solo its parts.</source>
        <translation>曲を開くと、パートをミュートやソロにできます。</translation>
    </message>
</context>
<context>
    <name>cw::NewKeyDialog</name>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>Save as:</source>
        <translation>保存先:</translation>
    </message>
    <message>
        <source>This makes a private .key.pem file and a public .pub.pem file.</source>
        <translation>秘密鍵の .key.pem ファイルと公開鍵の .pub.pem ファイルを作成します。</translation>
    </message>
    <message>
        <source>&amp;Passphrase:</source>
        <translation>パスフレーズ(&amp;P):</translation>
    </message>
    <message>
        <source>&amp;Again:</source>
        <translation>再入力(&amp;A):</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>省略可</translation>
    </message>
    <message>
        <source>Make keys</source>
        <translation>鍵を作成</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <translation>2つのパスフレーズが一致しません。</translation>
    </message>
    <message>
        <source>Making keys…</source>
        <translation>鍵を作成中…</translation>
    </message>
</context>
<context>
    <name>cw::NewSongDialog</name>
    <message>
        <source>New from musi&amp;c…</source>
        <translation>音源から新規作成(&amp;C)…</translation>
    </message>
    <message>
        <source>New song from music</source>
        <translation>音源から曲を作成</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>タイトル(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Artist:</source>
        <translation>アーティスト(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>レイアウト(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Draft a first chart</source>
        <translation>最初の譜面を下書きする(&amp;D)</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source> notes a second</source>
        <translation> ノート/秒</translation>
    </message>
    <message>
        <source>Notes:</source>
        <translation>ノート:</translation>
    </message>
    <message>
        <source>Choose a music file, a MIDI file or stems first.</source>
        <translation>先に音源ファイル、MIDI ファイル、またはステムを選んでください。</translation>
    </message>
    <message>
        <source>Listening to the music</source>
        <translation>音源を解析中</translation>
    </message>
    <message>
        <source>%1 stems, which play together</source>
        <translation>同時に再生される %1 個のステム</translation>
    </message>
    <message>
        <source>One music file, which plays under the notes</source>
        <translation>ノートの背後で流れる音源ファイル1つ</translation>
    </message>
    <message>
        <source>A MIDI file brings its own tempo.</source>
        <translation>MIDI ファイル自身のテンポを使います。</translation>
    </message>
    <message>
        <source>Drafting a chart</source>
        <translation>譜面を下書き中</translation>
    </message>
    <message>
        <source>Draft a chart</source>
        <translation>譜面を下書き</translation>
    </message>
    <message>
        <source>Notes drafted: %1. %2</source>
        <translation>下書きしたノート: %1。%2</translation>
    </message>
    <message>
        <source>The song is open, but no chart could be drafted.

%1</source>
        <translation>曲は開きましたが、譜面を下書きできませんでした。

%1</translation>
    </message>
    <message numerus="yes">
        <source>A MIDI file of %n notes</source>
        <translation>
            <numerusform>%n ノートの MIDI ファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>The tempo and the bar lines will be found from the music.</source>
        <translation>テンポと小節線は音源から検出されます。</translation>
    </message>
</context>
<context>
    <name>cw::NoteWaveform</name>
    <message>
        <source>Waveform of the selected note</source>
        <translation>選択中のノートの波形</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Click: hear the sound</source>
        <translation>クリック: 音を聞く</translation>
    </message>
</context>
<context>
    <name>cw::Overview</name>
    <message>
        <source>Overview</source>
        <translation>全体図</translation>
    </message>
    <message>
        <source>Click or drag to move through the song</source>
        <translation>クリックかドラッグで曲の中を移動します</translation>
    </message>
</context>
<context>
    <name>cw::PanelDock</name>
    <message>
        <source>Drag: move the panel · Double-click: float it</source>
        <translation>ドラッグ: パネルを移動 · ダブルクリック: 切り離す</translation>
    </message>
</context>
<context>
    <name>cw::PianoKeyboard</name>
    <message>
        <source>Piano keyboard</source>
        <translation>ピアノ鍵盤</translation>
    </message>
    <message>
        <source>Click: set the pitch</source>
        <translation>クリック: 音高を設定</translation>
    </message>
</context>
<context>
    <name>cw::PitchPanel</name>
    <message>
        <source>Notes with MIDI voices show here by pitch. Open a MIDI file, or use Sound &gt; Add MIDI tracks.</source>
        <translation>MIDI ボイスのノートを音高ごとに表示します。MIDI ファイルを開くか、「サウンド &gt; MIDI トラックを追加」を使ってください。</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>トラック</translation>
    </message>
    <message>
        <source>Send to</source>
        <translation>送り先</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>グループなし</translation>
    </message>
    <message>
        <source>Send to lane</source>
        <translation>レーンへ送る</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>BGM</translation>
    </message>
    <message>
        <source>Send to background</source>
        <translation>BGMレーンへ送る</translation>
    </message>
</context>
<context>
    <name>cw::PitchRoll</name>
    <message>
        <source>Pitch view</source>
        <translation>ピッチビュー</translation>
    </message>
    <message>
        <source>Click or drag: select notes · Click a key: select its pitch · Ctrl+wheel: zoom</source>
        <translation>クリックかドラッグ: ノートを選択 · 鍵盤をクリック: その音高を選択 · Ctrl+ホイール: ズーム</translation>
    </message>
</context>
<context>
    <name>cw::Player</name>
    <message>
        <source>Play from the &amp;start</source>
        <translation>最初から再生(&amp;S)</translation>
    </message>
    <message>
        <source>Play from &amp;here</source>
        <translation>ここから再生(&amp;H)</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>停止(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>再生/一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Mark the part to loop with the time range tool.</source>
        <translation>ループする部分を時間範囲ツールで指定してください。</translation>
    </message>
    <message>
        <source>&amp;Loop the time range</source>
        <translation>時間範囲をループ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Metronome</source>
        <translation>メトロノーム(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tick on key notes</source>
        <translation>鍵盤ノートでクリック音を鳴らす(&amp;T)</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>遅く(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>速く(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Normal speed</source>
        <translation>標準の速度(&amp;N)</translation>
    </message>
    <message>
        <source>Solo the selection&apos;s sounds</source>
        <translation>選択範囲のキー音をソロ</translation>
    </message>
    <message>
        <source>Mute the selection&apos;s sounds</source>
        <translation>選択範囲のキー音をミュート</translation>
    </message>
    <message>
        <source>Hear &amp;everything</source>
        <translation>すべての音を鳴らす(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Audio settings…</source>
        <translation>オーディオ設定(&amp;A)…</translation>
    </message>
    <message>
        <source>Render a&amp;udio…</source>
        <translation>音声を書き出す(&amp;U)…</translation>
    </message>
    <message>
        <source>Mixer</source>
        <translation>ミキサー</translation>
    </message>
    <message>
        <source>The sound device is gone, so playback is paused.</source>
        <translation>サウンドデバイスがなくなったため、再生を一時停止しました。</translation>
    </message>
    <message>
        <source>The sound device is gone.</source>
        <translation>サウンドデバイスがなくなりました。</translation>
    </message>
    <message>
        <source>Sound is back, on %1.</source>
        <translation>%1 で音が戻りました。</translation>
    </message>
    <message>
        <source>Render audio</source>
        <translation>音声を書き出す</translation>
    </message>
    <message>
        <source>The whole song</source>
        <translation>曲全体</translation>
    </message>
    <message>
        <source>The time range, %1 to %2</source>
        <translation>時間範囲 (%1 ～ %2)</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>&amp;Use the mixer&apos;s volumes, mutes and solos</source>
        <translation>ミキサーの音量、ミュート、ソロを反映する(&amp;U)</translation>
    </message>
    <message>
        <source>Render…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>%1 lies outside the song&apos;s folder. Put it, and any others that do, in the render?</source>
        <translation>%1 は曲フォルダーの外にあります。同様のファイルも含めて書き出しに使いますか？</translation>
    </message>
    <message>
        <source>Rendering…</source>
        <translation>書き出し中…</translation>
    </message>
    <message>
        <source>Rendered %1 to %2.</source>
        <translation>%1 を %2 に書き出しました。</translation>
    </message>
    <message>
        <source>Loading sounds %1/%2</source>
        <translation>キー音を読み込み中 %1/%2</translation>
    </message>
    <message>
        <source>No sound device</source>
        <translation>サウンドデバイスなし</translation>
    </message>
    <message>
        <source>Everything else works, and songs play in silence.</source>
        <translation>ほかの機能はすべて使えます。曲は無音で再生されます。</translation>
    </message>
    <message>
        <source>No MIDI sound</source>
        <translation>MIDI 音源なし</translation>
    </message>
    <message>
        <source>Solo is on</source>
        <translation>ソロ中</translation>
    </message>
    <message>
        <source>Some parts muted</source>
        <translation>一部ミュート中</translation>
    </message>
    <message>
        <source>Play &gt; Hear everything ends this.</source>
        <translation>「再生 &gt; すべての音を鳴らす」で解除します。</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message numerus="yes">
        <source>The render lacks %n sounds. The first is %1</source>
        <translation>
            <numerusform>書き出しに %n 個の音が含まれていません。最初のもの: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Part:</source>
        <translation>範囲(&amp;P):</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>形式(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Sample rate:</source>
        <translation>サンプルレート(&amp;S):</translation>
    </message>
</context>
<context>
    <name>cw::PreviewPanel</name>
    <message>
        <source>Note speed</source>
        <translation>ハイスピード</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>cw::ScoreView</name>
    <message>
        <source>Play-test score</source>
        <translation>テストプレイのスコア</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>PERFECT</translation>
    </message>
    <message>
        <source>Great</source>
        <translation>GREAT</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>GOOD</translation>
    </message>
    <message>
        <source>Bad</source>
        <translation>BAD</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>MISS</translation>
    </message>
    <message>
        <source>%1 ms early</source>
        <translation>%1 ms 早い</translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation>%1 ms 遅い</translation>
    </message>
    <message>
        <source>Early</source>
        <translation>FAST</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>SLOW</translation>
    </message>
    <message>
        <source>Mean %1 ms · best combo %2</source>
        <translation>平均 %1 ms · 最大コンボ %2</translation>
    </message>
</context>
<context>
    <name>cw::Session</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Save your work, and close other songs or programs.</source>
        <translation>メモリが足りません。作業を保存し、ほかの曲やプログラムを閉じてください。</translation>
    </message>
</context>
<context>
    <name>cw::SessionTabs</name>
    <message>
        <source>Next tab</source>
        <translation>次のタブ</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>前のタブ</translation>
    </message>
    <message>
        <source>Open songs</source>
        <translation>開いている曲</translation>
    </message>
</context>
<context>
    <name>cw::ShortcutEditor</name>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Search by name or key</source>
        <translation>名前かキーで検索</translation>
    </message>
    <message>
        <source>&amp;New keys:</source>
        <translation>新しいキー(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>μBMSC &amp;defaults</source>
        <translation>μBMSC の既定値(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;BMSE preset</source>
        <translation>BMSE プリセット(&amp;B)</translation>
    </message>
    <message>
        <source>“%1” no longer has these keys.</source>
        <translation>「%1」からこのキーの割り当てを外しました。</translation>
    </message>
    <message>
        <source>A right click now picks up a note&apos;s sound.</source>
        <translation>右クリックでノートのキー音を取得するようになりました。</translation>
    </message>
    <message>
        <source>A right click now removes a note.</source>
        <translation>右クリックでノートを削除するようになりました。</translation>
    </message>
</context>
<context>
    <name>cw::SourceBox</name>
    <message>
        <source>Choose &amp;files…</source>
        <translation>ファイルを選択(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a f&amp;older…</source>
        <translation>フォルダーを選択(&amp;O)…</translation>
    </message>
    <message>
        <source>Drop your music here</source>
        <translation>ここに音源をドロップ</translation>
    </message>
    <message>
        <source>A music file, a MIDI file or a folder of stems</source>
        <translation>音源ファイル、MIDI ファイル、またはステムのフォルダー</translation>
    </message>
    <message>
        <source>No song can start from that</source>
        <translation>これからは曲を作成できません</translation>
    </message>
    <message>
        <source>Music and MIDI files (%1 *.mid *.midi)</source>
        <translation>音源と MIDI ファイル (%1 *.mid *.midi)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Choose music</source>
        <translation>音源を選択</translation>
    </message>
</context>
<context>
    <name>cw::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Drop a chart, a song folder, a zip, music or a MIDI file on this window.</source>
        <translation>譜面、曲フォルダー、zip、音源、MIDI ファイルをこのウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>A finished song to play and take apart</source>
        <translation>再生して中身を確かめられる完成曲</translation>
    </message>
    <message>
        <source>A project, or a chart in any format</source>
        <translation>プロジェクト、または各形式の譜面</translation>
    </message>
    <message>
        <source>Start from a song, stems or MIDI</source>
        <translation>曲、ステム、MIDI から始める</translation>
    </message>
    <message>
        <source>An empty chart</source>
        <translation>空の譜面</translation>
    </message>
    <message>
        <source>A short guide, from music to export</source>
        <translation>音源から書き出しまでの短いガイド</translation>
    </message>
    <message>
        <source>Find any command by its name</source>
        <translation>コマンドを名前で探す</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>The files that you open or save will be listed here.</source>
        <translation>開いたファイルや保存したファイルがここに表示されます。</translation>
    </message>
</context>
<context>
    <name>cw::StatusLine</name>
    <message>
        <source>%L1 selected</source>
        <translation>%L1 個選択中</translation>
    </message>
</context>
<context>
    <name>cw::StemSource</name>
    <message>
        <source>Set music offset</source>
        <translation>音源オフセットを設定</translation>
    </message>
    <message>
        <source>This stem is in the chart already. Move its notes to move it.</source>
        <translation>このステムはすでに譜面にあります。動かすにはそのノートを移動してください。</translation>
    </message>
    <message>
        <source>Slices added to the background: %1</source>
        <translation>BGMレーンに追加したスライス: %1</translation>
    </message>
</context>
<context>
    <name>cw::StemStrip</name>
    <message>
        <source>Music</source>
        <translation>音源</translation>
    </message>
    <message>
        <source>Stem</source>
        <translation>ステム</translation>
    </message>
    <message>
        <source>Click to cut, right-click a cut to join, Shift+drag to move the sound</source>
        <translation>クリックで切る、切れ目を右クリックで結合、Shift+ドラッグで音を移動</translation>
    </message>
    <message>
        <source>Drag a bar line onto its beat to fit the tempo, Shift+drag to move the sound</source>
        <translation>小節線を拍までドラッグしてテンポを合わせる、Shift+ドラッグで音を移動</translation>
    </message>
    <message>
        <source>Click to set the cursor, Shift+drag to move the sound</source>
        <translation>クリックでカーソルを設定、Shift+ドラッグで音を移動</translation>
    </message>
    <message>
        <source>Fit bar line</source>
        <translation>小節線を合わせる</translation>
    </message>
    <message>
        <source>Join slices</source>
        <translation>スライスを結合</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>音切り</translation>
    </message>
</context>
<context>
    <name>cw::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>レーン</translation>
    </message>
</context>
<context>
    <name>cw::VoiceEditor</name>
    <message>
        <source>Pitch</source>
        <translation>音高</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>ベロシティ</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Channel 10 plays drums.</source>
        <translation>チャンネル 10 はドラムです。</translation>
    </message>
    <message>
        <source>Instrument</source>
        <translation>楽器</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>MIDI voice of the selected notes</source>
        <translation>選択中のノートの MIDI ボイス</translation>
    </message>
    <message>
        <source>MIDI voice of the current sound</source>
        <translation>現在のキー音の MIDI ボイス</translation>
    </message>
    <message>
        <source>Play a MIDI voice instead</source>
        <translation>代わりに MIDI ボイスを鳴らす</translation>
    </message>
    <message>
        <source>New MIDI voice</source>
        <translation>新しい MIDI ボイス</translation>
    </message>
    <message>
        <source>Change voice</source>
        <translation>ボイスを変更</translation>
    </message>
    <message>
        <source>Add voice</source>
        <translation>ボイスを追加</translation>
    </message>
</context>
</TS>
