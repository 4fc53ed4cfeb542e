<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>ActionList</name>
    <message>
        <source>Commands</source>
        <translation>명령</translation>
    </message>
</context>
<context>
    <name>BranchesText</name>
    <message>
        <source>Show other branches</source>
        <translation>다른 분기 표시</translation>
    </message>
    <message>
        <source>Add a #RANDOM block</source>
        <translation>#RANDOM 블록 추가</translation>
    </message>
    <message>
        <source>How many branches should players draw one from?</source>
        <translation>구동기가 몇 개의 분기 중에서 하나를 뽑게 할까요?</translation>
    </message>
    <message>
        <source>Reopen with encoding</source>
        <translation>인코딩을 지정해 다시 열기</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>일본어 (Shift_JIS)</translation>
    </message>
    <message>
        <source>Korean (CP949)</source>
        <translation>한국어 (CP949)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>중국어 간체 (GBK)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>중국어 번체 (Big5)</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>서유럽어 (Windows-1252)</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>유니코드 (UTF-8)</translation>
    </message>
    <message>
        <source>Reopen with &amp;encoding</source>
        <translation>인코딩을 지정해 다시 열기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Branches</source>
        <translation>분기(&amp;B)</translation>
    </message>
    <message>
        <source>Add a #RANDOM block…</source>
        <translation>#RANDOM 블록 추가…</translation>
    </message>
    <message>
        <source>Move selection to where new notes go</source>
        <translation>선택 항목을 새 노트의 배치 위치로 이동</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>분기</translation>
    </message>
    <message>
        <source>Kept lines</source>
        <translation>보존된 줄</translation>
    </message>
    <message>
        <source>Remove the #RANDOM block, keeping this branch</source>
        <translation>이 분기를 남기고 #RANDOM 블록 삭제</translation>
    </message>
</context>
<context>
    <name>Difficulties</name>
    <message>
        <source>&amp;Add a difficulty…</source>
        <translation>차분 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate the difficulty</source>
        <translation>차분 복제(&amp;D)</translation>
    </message>
    <message>
        <source>Remove the difficulty</source>
        <translation>차분 삭제</translation>
    </message>
    <message>
        <source>&amp;Rename the difficulty…</source>
        <translation>차분 이름 바꾸기(&amp;R)…</translation>
    </message>
    <message>
        <source>Move the difficulty up</source>
        <translation>차분을 위로 이동</translation>
    </message>
    <message>
        <source>Move the difficulty down</source>
        <translation>차분을 아래로 이동</translation>
    </message>
    <message>
        <source>Change the la&amp;yout…</source>
        <translation>레이아웃 변경(&amp;Y)…</translation>
    </message>
    <message>
        <source>Add a layout from a file…</source>
        <translation>파일에서 레이아웃 추가…</translation>
    </message>
    <message>
        <source>&amp;Previous difficulty</source>
        <translation>이전 차분(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next difficulty</source>
        <translation>다음 차분(&amp;N)</translation>
    </message>
    <message>
        <source>Show another &amp;ghosted or side by side</source>
        <translation>다른 차분을 겹치거나 나란히 표시(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Linked to the song</source>
        <translation>곡에 연결(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Compare sounds</source>
        <translation>소리 비교(&amp;C)</translation>
    </message>
    <message>
        <source>Compare sounds with a &amp;file…</source>
        <translation>파일과 소리 비교(&amp;F)…</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>연결 해제</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>Add a difficulty</source>
        <translation>차분 추가</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>이름(&amp;N):</translation>
    </message>
    <message>
        <source>It starts with empty key lanes, and the whole song in the background.</source>
        <translation>건반 레인은 비어 있고 곡 전체가 BGM 레인에 있는 상태로 시작합니다.</translation>
    </message>
    <message>
        <source>Rename the difficulty</source>
        <translation>차분 이름 바꾸기</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Change the layout</source>
        <translation>레이아웃 변경</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Notes in lanes that the new layout lacks go to the background. Mines and invisible notes in those lanes are removed.</source>
        <translation>새 레이아웃에 없는 레인의 노트는 BGM 레인으로 옮겨집니다. 그 레인의 지뢰와 투명 노트는 삭제됩니다.</translation>
    </message>
    <message>
        <source>Add a layout from a file</source>
        <translation>파일에서 레이아웃 추가</translation>
    </message>
    <message>
        <source>Layouts (*.json)</source>
        <translation>레이아웃 (*.json)</translation>
    </message>
    <message>
        <source>Difficulties can now take the layout %1.</source>
        <translation>이제 차분에 %1 레이아웃을 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>Link a difficulty</source>
        <translation>차분 연결</translation>
    </message>
    <message>
        <source>“%1” will take the sounds and the timing of “%2”. Its key notes stay wherever the song has a sound for them.</source>
        <translation>“%1”의 소리와 타이밍을 “%2”에 맞춥니다. 건반 노트는 곡에 해당하는 소리가 있는 곳이면 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Their tempos, stops, measure lengths or music offsets differ.</source>
        <translation>템포, 정지, 마디 길이 또는 음원 오프셋이 다릅니다.</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <translation>Lv %1</translation>
    </message>
    <message>
        <source>Linked: changes to the music reach it. Click to unlink.</source>
        <translation>연결됨: 곡의 변경이 반영됩니다. 클릭하면 해제합니다.</translation>
    </message>
    <message>
        <source>Not linked: its music is its own. Click to link.</source>
        <translation>연결 안 됨: 곡이 독립되어 있습니다. 클릭하면 연결합니다.</translation>
    </message>
    <message>
        <source>Click to show it ghosted, side by side, or not at all.</source>
        <translation>클릭하면 겹쳐 표시, 나란히 표시, 숨기기로 전환합니다.</translation>
    </message>
    <message>
        <source>They sound the same.</source>
        <translation>소리가 같습니다.</translation>
    </message>
    <message>
        <source>Differences: %1</source>
        <translation>차이: %1</translation>
    </message>
    <message>
        <source>Differences: %1, of which the first %2 are listed</source>
        <translation>차이: %1 (처음 %2개 표시)</translation>
    </message>
    <message>
        <source>Open a song to compare its sounds.</source>
        <translation>소리를 비교하려면 곡을 여세요.</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>파일…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>비교 대상</translation>
    </message>
    <message>
        <source>Compare with a file</source>
        <translation>파일과 비교</translation>
    </message>
    <message>
        <source>This song has one chart. Pick a file to compare it with.</source>
        <translation>이 곡에는 채보가 하나뿐입니다. 비교할 파일을 고르세요.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>추가됨</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>누락됨</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>어긋남</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>마디</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>키음</translation>
    </message>
    <message>
        <source>The song changed. Linked difficulties that followed: %1</source>
        <translation>곡이 바뀌었습니다. 함께 바뀐 연결된 차분: %1</translation>
    </message>
    <message>
        <source>Difficulties</source>
        <translation>차분</translation>
    </message>
    <message>
        <source>Sound differences</source>
        <translation>소리 차이</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>레이아웃(&amp;L):</translation>
    </message>
    <message>
        <source>Click: edit the difficulty · Double-click: rename · Right-click: more</source>
        <translation>클릭: 차분 편집 · 더블클릭: 이름 바꾸기 · 우클릭: 더 보기</translation>
    </message>
    <message>
        <source>Open a song, or start a new one, to list its difficulties.</source>
        <translation>곡을 열거나 새로 만들면 차분 목록이 표시됩니다.</translation>
    </message>
    <message>
        <source>Click: go to the difference</source>
        <translation>클릭: 차이가 있는 곳으로 이동</translation>
    </message>
</context>
<context>
    <name>DraftDialog</name>
    <message>
        <source>&amp;Name:</source>
        <translation>이름(&amp;N):</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>초안 만들기</translation>
    </message>
    <message>
        <source>&amp;Density:</source>
        <translation>밀도(&amp;D):</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>시드(&amp;S):</translation>
    </message>
    <message>
        <source>Draft a chart</source>
        <translation>채보 초안 만들기</translation>
    </message>
    <message>
        <source> notes a second</source>
        <translation> 노트/초</translation>
    </message>
    <message>
        <source>About 2 notes a second is easy, 7 is hard and 12 is for experts. Another seed gives other patterns. The music stays as it is.</source>
        <translation>초당 2노트 정도는 쉽고, 7은 어렵고, 12는 상급자용입니다. 시드를 바꾸면 다른 패턴이 나옵니다. 곡은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>&amp;Fill:</source>
        <translation>대상(&amp;F):</translation>
    </message>
    <message>
        <source>Selected notes</source>
        <translation>선택한 노트</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>시간 범위</translation>
    </message>
    <message>
        <source>New difficulty</source>
        <translation>새 차분</translation>
    </message>
    <message>
        <source>This difficulty</source>
        <translation>이 차분</translation>
    </message>
    <message>
        <source>This difficulty, in place of its notes</source>
        <translation>이 차분 (기존 노트를 대체)</translation>
    </message>
    <message>
        <source>Drafting…</source>
        <translation>초안 만드는 중…</translation>
    </message>
    <message>
        <source>The song was reloaded meanwhile. Draft it again.</source>
        <translation>그사이 곡을 다시 불러왔습니다. 초안을 다시 만드세요.</translation>
    </message>
    <message>
        <source>Notes drafted: %L1 (%L2 a second)</source>
        <translation>초안 노트: %L1 (초당 %L2)</translation>
    </message>
    <message>
        <source>Dra&amp;ft a chart…</source>
        <translation>채보 초안 만들기(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Prefer the sounds that other difficulties play</source>
        <translation>다른 차분이 연주하는 키음 우선(&amp;P)</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>Bookmark at %1</source>
        <translation>%1의 북마크</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>이름(&amp;N):</translation>
    </message>
    <message>
        <source>Bookmark %1</source>
        <translation>북마크 %1</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>북마크</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>북마크</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>%1  (%2)</source>
        <translation>%1  (%2)</translation>
    </message>
    <message>
        <source>Add or rename a &amp;bookmark…</source>
        <translation>북마크 추가 또는 이름 바꾸기(&amp;B)…</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>북마크 삭제</translation>
    </message>
    <message>
        <source>&amp;Next bookmark</source>
        <translation>다음 북마크(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous bookmark</source>
        <translation>이전 북마크(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go to a bookmark…</source>
        <translation>북마크로 이동(&amp;G)…</translation>
    </message>
    <message>
        <source>The notes on the clipboard cannot be read. Copy them again.</source>
        <translation>클립보드의 노트를 읽을 수 없습니다. 다시 복사하세요.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>The clipboard holds no notes.</source>
        <translation>클립보드에 노트가 없습니다.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Sounds added to the music: %1</source>
        <translation>곡에 추가된 소리: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy for BMSE</source>
        <translation>BMSE용으로 복사</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Paste in place</source>
        <translation>같은 위치에 붙여넣기</translation>
    </message>
    <message>
        <source>Paste the pattern only</source>
        <translation>패턴만 붙여넣기</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>키음 없음</translation>
    </message>
    <message>
        <source>Find and replace sounds</source>
        <translation>키음 찾기 및 바꾸기</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>&amp;Find:</source>
        <translation>찾을 키음(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Replace with:</source>
        <translation>바꿀 키음(&amp;R):</translation>
    </message>
    <message>
        <source>&amp;In:</source>
        <translation>범위(&amp;I):</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>선택 항목</translation>
    </message>
    <message>
        <source>The whole chart</source>
        <translation>채보 전체</translation>
    </message>
    <message>
        <source>Replace sound</source>
        <translation>키음 바꾸기</translation>
    </message>
    <message>
        <source>Notes changed: %1</source>
        <translation>바뀐 노트: %1</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Delete with the sound</source>
        <translation>소리까지 삭제</translation>
    </message>
    <message>
        <source>&amp;Find and replace sounds…</source>
        <translation>키음 찾기 및 바꾸기(&amp;F)…</translation>
    </message>
    <message>
        <source>The song has no sound called “%1”. Pick one from the list.</source>
        <translation>이 곡에는 “%1” 키음이 없습니다. 목록에서 고르세요.</translation>
    </message>
    <message>
        <source>Step entry is off.</source>
        <translation>스텝 입력이 꺼졌습니다.</translation>
    </message>
    <message>
        <source>Step entry: a digit places a note at the cursor, Shift+digit ends a hold there, and the arrows move on and pick the sound.</source>
        <translation>스텝 입력: 숫자 키로 커서에 노트 배치, Shift+숫자로 롱노트 끝 지정, 화살표 키로 이동 및 키음 선택.</translation>
    </message>
    <message>
        <source>This layout has no lane %1.</source>
        <translation>이 레이아웃에는 %1번 레인이 없습니다.</translation>
    </message>
    <message>
        <source>Select notes to send, or turn on step entry in the Notes menu.</source>
        <translation>보낼 노트를 선택하거나 노트 메뉴에서 스텝 입력을 켜세요.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>길이 변경</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Send to a lane</source>
        <translation>레인으로 보내기</translation>
    </message>
    <message>
        <source>Send to the background</source>
        <translation>BGM 레인으로 보내기</translation>
    </message>
    <message>
        <source>Send the earliest note</source>
        <translation>맨 앞 노트 보내기</translation>
    </message>
    <message>
        <source>Send the &amp;earliest to</source>
        <translation>맨 앞 노트 보내기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Send to</source>
        <translation>보내기(&amp;S)</translation>
    </message>
    <message>
        <source>The background</source>
        <translation>BGM 레인</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>레인 %1</translation>
    </message>
    <message>
        <source>Step entr&amp;y</source>
        <translation>스텝 입력(&amp;Y)</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>이동(&amp;V)</translation>
    </message>
    <message>
        <source>A step later</source>
        <translation>한 칸 뒤로</translation>
    </message>
    <message>
        <source>A step earlier</source>
        <translation>한 칸 앞으로</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽으로</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽으로</translation>
    </message>
    <message>
        <source>Cursor to the next note</source>
        <translation>커서를 다음 노트로</translation>
    </message>
    <message>
        <source>Cursor to the previous note</source>
        <translation>커서를 이전 노트로</translation>
    </message>
    <message>
        <source>A step longer</source>
        <translation>한 칸 길게</translation>
    </message>
    <message>
        <source>A step shorter</source>
        <translation>한 칸 짧게</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>늘이기/줄이기</translation>
    </message>
    <message>
        <source>&amp;Multiply by:</source>
        <translation>곱할 수(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;Divide by:</source>
        <translation>나눌 수(&amp;D):</translation>
    </message>
    <message>
        <source>Distances count from the first selected item. 2 and 3 turn 8ths into triplets.</source>
        <translation>거리는 첫 번째 선택 항목부터 잽니다. 2와 3이면 8분음표가 셋잇단음표가 됩니다.</translation>
    </message>
    <message>
        <source>Shift in time</source>
        <translation>시간 방향으로 옮기기</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>옮기기</translation>
    </message>
    <message>
        <source>&amp;Steps:</source>
        <translation>칸 수(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Each of:</source>
        <translation>한 칸(&amp;E):</translation>
    </message>
    <message>
        <source>Steps are parts of a 4/4 measure. A negative number goes earlier.</source>
        <translation>한 칸은 4/4 마디를 등분한 것입니다. 음수이면 앞으로 옮깁니다.</translation>
    </message>
    <message>
        <source>Make &amp;long</source>
        <translation>롱노트로 바꾸기(&amp;L)</translation>
    </message>
    <message>
        <source>Make s&amp;hort</source>
        <translation>단노트로 바꾸기(&amp;H)</translation>
    </message>
    <message>
        <source>Make normal</source>
        <translation>일반 노트로 바꾸기</translation>
    </message>
    <message>
        <source>Make invisible</source>
        <translation>투명 노트로 바꾸기</translation>
    </message>
    <message>
        <source>Make mines</source>
        <translation>지뢰로 바꾸기</translation>
    </message>
    <message>
        <source>Give the current sound</source>
        <translation>현재 키음 할당</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>미러(&amp;M)</translation>
    </message>
    <message>
        <source>Shu&amp;ffle lanes</source>
        <translation>레인 섞기(&amp;F)</translation>
    </message>
    <message>
        <source>Shift lanes left</source>
        <translation>레인을 왼쪽으로 밀기</translation>
    </message>
    <message>
        <source>Shift lanes right</source>
        <translation>레인을 오른쪽으로 밀기</translation>
    </message>
    <message>
        <source>Shift in &amp;time…</source>
        <translation>시간 방향으로 옮기기(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>앞뒤 반전(&amp;R)</translation>
    </message>
    <message>
        <source>Stretch 2:1</source>
        <translation>2:1로 늘이기</translation>
    </message>
    <message>
        <source>Stretch 1:2</source>
        <translation>1:2로 줄이기</translation>
    </message>
    <message>
        <source>Stret&amp;ch…</source>
        <translation>늘이기/줄이기(&amp;C)…</translation>
    </message>
    <message>
        <source>Re-sna&amp;p</source>
        <translation>그리드에 다시 맞추기(&amp;P)</translation>
    </message>
    <message>
        <source>Select by</source>
        <translation>조건으로 선택</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>&amp;Sound:</source>
        <translation>키음(&amp;S):</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>모두</translation>
    </message>
    <message>
        <source>Lane:</source>
        <translation>레인:</translation>
    </message>
    <message>
        <source>Kind:</source>
        <translation>종류:</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>단노트</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>롱노트</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>투명</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>BGM</translation>
    </message>
    <message>
        <source>Note &amp;value:</source>
        <translation>음표 단위(&amp;V):</translation>
    </message>
    <message>
        <source>A row with nothing ticked allows any. Note value 4 is on the beat, 8 an off-beat and 12 a triplet.</source>
        <translation>아무것도 체크하지 않은 줄은 모두 허용합니다. 음표 단위 4는 정박, 8은 엇박, 12는 셋잇단음표입니다.</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>모두(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>선택 해제(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>반전(&amp;I)</translation>
    </message>
    <message>
        <source>The cursor&apos;s &amp;measure</source>
        <translation>커서가 있는 마디(&amp;M)</translation>
    </message>
    <message>
        <source>The same &amp;sound everywhere</source>
        <translation>같은 키음 모두(&amp;S)</translation>
    </message>
    <message>
        <source>Notes with no sound</source>
        <translation>키음 없는 노트</translation>
    </message>
    <message>
        <source>&amp;By lane, sound, kind or note value…</source>
        <translation>레인, 키음, 종류, 음표 단위로 선택(&amp;B)…</translation>
    </message>
    <message>
        <source>Place note</source>
        <translation>노트 배치</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>This lane has no note before the cursor. Place the hold&apos;s head first.</source>
        <translation>이 레인에는 커서 앞에 노트가 없습니다. 롱노트의 시작을 먼저 놓으세요.</translation>
    </message>
    <message>
        <source>&amp;Measures:</source>
        <translation>마디 수(&amp;M):</translation>
    </message>
    <message>
        <source>Measure length</source>
        <translation>마디 길이</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>&amp;Length:</source>
        <translation>길이(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;From measure:</source>
        <translation>시작 마디(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Notes:</source>
        <translation>노트(&amp;N):</translation>
    </message>
    <message>
        <source>Keep notes where they sound</source>
        <translation>소리 나는 시점 유지</translation>
    </message>
    <message>
        <source>Keep their place in the measure</source>
        <translation>마디 안의 위치 유지</translation>
    </message>
    <message>
        <source>Cut what overflows</source>
        <translation>넘치는 부분 삭제</translation>
    </message>
    <message>
        <source>Scale the measure&apos;s notes</source>
        <translation>마디 안의 노트를 비율대로 조정</translation>
    </message>
    <message>
        <source>Type a length such as 3/4 or 0.75.</source>
        <translation>3/4이나 0.75처럼 길이를 입력하세요.</translation>
    </message>
    <message>
        <source>Insert measures</source>
        <translation>마디 삽입</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>삽입</translation>
    </message>
    <message>
        <source>&amp;Before measure:</source>
        <translation>이 마디 앞에(&amp;B):</translation>
    </message>
    <message>
        <source>Remove measures</source>
        <translation>마디 삭제</translation>
    </message>
    <message>
        <source>Their notes and sounds go too, in every linked difficulty.</source>
        <translation>그 마디의 노트와 소리도 연결된 모든 차분에서 삭제됩니다.</translation>
    </message>
    <message>
        <source>Add an image</source>
        <translation>이미지 추가</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>파일 선택…</translation>
    </message>
    <message>
        <source>&amp;Shown as:</source>
        <translation>표시 방식(&amp;S):</translation>
    </message>
    <message>
        <source>The base image</source>
        <translation>기본 이미지</translation>
    </message>
    <message>
        <source>A layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>A second layer</source>
        <translation>두 번째 레이어</translation>
    </message>
    <message>
        <source>The miss image</source>
        <translation>미스 이미지</translation>
    </message>
    <message>
        <source>Measure &amp;length…</source>
        <translation>마디 길이(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Insert measures…</source>
        <translation>마디 삽입(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Remove measures…</source>
        <translation>마디 삭제(&amp;R)…</translation>
    </message>
    <message>
        <source>Insert the time range</source>
        <translation>시간 범위 삽입</translation>
    </message>
    <message>
        <source>Remove the time range</source>
        <translation>시간 범위 삭제</translation>
    </message>
    <message>
        <source>Add an i&amp;mage…</source>
        <translation>이미지 추가(&amp;M)…</translation>
    </message>
    <message>
        <source>Notes that found no sound in the background: %1</source>
        <translation>BGM 레인에서 키음을 찾지 못한 노트: %1</translation>
    </message>
    <message>
        <source>No note matches.</source>
        <translation>해당하는 노트가 없습니다.</translation>
    </message>
</context>
<context>
    <name>FieldPage</name>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>such as Hard</source>
        <translation>예: Hard</translation>
    </message>
    <message>
        <source>1 beginner to 5 insane</source>
        <translation>1 입문 ~ 5 발광</translation>
    </message>
    <message>
        <source>0 very hard to 4 very easy</source>
        <translation>0 엄격 ~ 4 느슨</translation>
    </message>
    <message>
        <source>Statistics suggests one</source>
        <translation>통계에서 추천값 확인</translation>
    </message>
    <message>
        <source>1 long, 2 charge, 3 hell</source>
        <translation>1 LN, 2 CN, 3 HCN</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 설정</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>템포</translation>
    </message>
    <message>
        <source>Set tempo</source>
        <translation>템포 설정</translation>
    </message>
    <message>
        <source>The tempo at the start, in BPM.</source>
        <translation>시작 템포 (BPM).</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Set music offset</source>
        <translation>음원 오프셋 설정</translation>
    </message>
    <message>
        <source>How many seconds into the music measure 0 starts.</source>
        <translation>음원의 몇 초 지점에서 0번 마디가 시작하는지 정합니다.</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>%1 채보별 설정</translation>
    </message>
    <message>
        <source>%1 s, to the last note</source>
        <translation>%1초 (자동)</translation>
    </message>
    <message>
        <source>This chart has a value of its own. Click to use the song&apos;s, &quot;%1&quot;.</source>
        <translation>이 채보에는 고유한 값이 있습니다. 클릭하면 곡의 값(“%1”)을 사용합니다.</translation>
    </message>
    <message>
        <source>The song&apos;s value, for all its charts. Click to give this chart its own.</source>
        <translation>모든 채보에 공통인 곡의 값입니다. 클릭하면 이 채보에 고유한 값을 줍니다.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>파일 선택…</translation>
    </message>
    <message>
        <source>Use the song&apos;s value</source>
        <translation>곡의 값 사용</translation>
    </message>
    <message>
        <source>Give this chart its own value</source>
        <translation>이 채보에 고유한 값 설정</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
</context>
<context>
    <name>FilesText</name>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Charts: %1, notes: %L2, background: %L3</source>
        <translation>채보: %1, 노트: %L2, BGM: %L3</translation>
    </message>
    <message>
        <source>It %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Earlier saves</source>
        <translation>저장 기록</translation>
    </message>
    <message>
        <source>What “%1” held before each of its last saves. Restoring changes this tab; the file stays as it is until you save.</source>
        <translation>최근 저장 직전마다의 “%1” 내용입니다. 복원하면 이 탭만 바뀌며, 저장하기 전까지 파일은 그대로입니다.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>저장 시각</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>&amp;Open in new tab</source>
        <translation>새 탭에서 열기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>복원(&amp;R)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>%1 has no earlier saves yet.</source>
        <translation>%1의 저장 기록이 아직 없습니다.</translation>
    </message>
    <message>
        <source>Restored the save of %1.</source>
        <translation>%1의 저장본을 복원했습니다.</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>새로 만들기(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Open song &amp;folder…</source>
        <translation>곡 폴더 열기(&amp;F)…</translation>
    </message>
    <message>
        <source>Open the &amp;demo song</source>
        <translation>데모 곡 열기(&amp;D)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import as difficulty…</source>
        <translation>차분으로 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>Import as difficulty</source>
        <translation>차분으로 가져오기</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>Save chart cop&amp;y as…</source>
        <translation>채보 사본 저장(&amp;Y)…</translation>
    </message>
    <message>
        <source>Set &amp;passphrase…</source>
        <translation>암호 설정(&amp;P)…</translation>
    </message>
    <message>
        <source>Re&amp;move passphrase…</source>
        <translation>암호 해제(&amp;M)…</translation>
    </message>
    <message>
        <source>Without a passphrase, anyone can open the project and its earlier saves.</source>
        <translation>암호가 없으면 누구나 프로젝트와 저장 기록을 열 수 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Remove and save</source>
        <translation>해제하고 저장(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Earlier sa&amp;ves…</source>
        <translation>저장 기록(&amp;V)…</translation>
    </message>
    <message>
        <source>Recover &amp;unsaved work…</source>
        <translation>저장하지 않은 작업 복구(&amp;U)…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>복구할 작업이 없습니다.</translation>
    </message>
    <message>
        <source>The recovery copy cannot be written, so unsaved edits would not survive a crash. Save your work soon.

%1</source>
        <translation>복구용 사본을 쓸 수 없어 비정상 종료 시 저장하지 않은 편집이 사라집니다. 곧 저장하세요.

%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n lanes)</source>
        <translation>
            <numerusform>%1 (%n레인)</numerusform>
        </translation>
    </message>
    <message>
        <source>New song</source>
        <translation>새 곡</translation>
    </message>
    <message>
        <source> BPM</source>
        <translation> BPM</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>제목(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>레이아웃(&amp;L):</translation>
    </message>
    <message>
        <source>Te&amp;mpo:</source>
        <translation>템포(&amp;M):</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>만들기</translation>
    </message>
    <message>
        <source>Unpacked to %1.</source>
        <translation>%1에 압축을 풀었습니다.</translation>
    </message>
    <message>
        <source>Opened %1.</source>
        <translation>%1 파일을 열었습니다.</translation>
    </message>
    <message>
        <source>Problems found while reading: %1. The Problems panel lists them.</source>
        <translation>읽는 중 발견한 문제: %1. 문제 패널에 목록이 있습니다.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 여는 중…</translation>
    </message>
    <message>
        <source>That passphrase does not open “%1”. Try again.</source>
        <translation>그 암호로는 “%1” 파일을 열 수 없습니다. 다시 입력하세요.</translation>
    </message>
    <message>
        <source>“%1” is protected by a passphrase.</source>
        <translation>“%1” 파일은 암호로 보호되어 있습니다.</translation>
    </message>
    <message>
        <source>Other files that did not open: %1.</source>
        <translation>그 밖에 열지 못한 파일: %1.</translation>
    </message>
    <message>
        <source>Difficulties imported: %1. Linked, since their timing and sound match the song&apos;s: %2.</source>
        <translation>가져온 차분: %1. 타이밍과 소리가 곡과 같아 연결한 차분: %2.</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1” 파일이 이미 있습니다. 바꿀까요?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>목록 지우기(&amp;C)</translation>
    </message>
    <message>
        <source>Charts and songs</source>
        <translation>채보 및 곡</translation>
    </message>
    <message>
        <source>Zipped song</source>
        <translation>zip으로 압축한 곡</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Open song folder</source>
        <translation>곡 폴더 열기</translation>
    </message>
    <message>
        <source>Before saving</source>
        <translation>저장하기 전에</translation>
    </message>
    <message>
        <source>“%1” cannot hold everything. Nothing has been written yet.</source>
        <translation>“%1”에는 모든 내용을 담을 수 없습니다. 아직 아무것도 쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>Save &amp;anyway</source>
        <translation>그래도 저장(&amp;A)</translation>
    </message>
    <message>
        <source>Save as &amp;project…</source>
        <translation>프로젝트로 저장(&amp;P)…</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>암호</translation>
    </message>
    <message>
        <source>&amp;Passphrase:</source>
        <translation>암호(&amp;P):</translation>
    </message>
    <message>
        <source>Set passphrase</source>
        <translation>암호 설정</translation>
    </message>
    <message>
        <source>The project file, its recovery copies and its earlier saves will open only with this passphrase. Nobody can bring it back if you forget it. Sound files are not covered.</source>
        <translation>프로젝트 파일, 복구용 사본, 저장 기록은 이 암호로만 열 수 있게 됩니다. 잊어버리면 누구도 되찾을 수 없습니다. 소리 파일은 보호되지 않습니다.</translation>
    </message>
    <message>
        <source>&amp;Again:</source>
        <translation>다시 입력(&amp;A):</translation>
    </message>
    <message>
        <source>Set and save</source>
        <translation>설정하고 저장</translation>
    </message>
    <message>
        <source>The two differ.</source>
        <translation>두 입력이 다릅니다.</translation>
    </message>
    <message>
        <source>Delete this unsaved work for good?</source>
        <translation>저장하지 않은 이 작업을 영구히 삭제할까요?</translation>
    </message>
    <message>
        <source>&amp;Keep it</source>
        <translation>남겨 두기(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>저장하지 않은 작업 복구</translation>
    </message>
    <message>
        <source>Chartwright ended before these songs were saved. Restoring opens them as they were then; their files stay as they are until you save.</source>
        <translation>이 곡들을 저장하기 전에 Chartwright가 종료되었습니다. 복원하면 당시 상태로 열리며, 저장하기 전까지 파일은 그대로입니다.</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>곡</translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation>마지막 편집</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>버리기(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>나중에(&amp;L)</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>저장한 적 없음</translation>
    </message>
    <message>
        <source>Another program has changed “%1” since it was opened.</source>
        <translation>“%1” 파일을 연 뒤에 다른 프로그램이 변경했습니다.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>덮어쓰기(&amp;O)</translation>
    </message>
    <message>
        <source>Save chart copy as</source>
        <translation>채보 사본 저장</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>“%1” is open in a tab. Close that first, or choose another name.</source>
        <translation>“%1” 파일이 탭에 열려 있습니다. 먼저 닫거나 다른 이름을 고르세요.</translation>
    </message>
    <message>
        <source>“%1” was not saved.

%2</source>
        <translation>“%1” 파일을 저장하지 못했습니다.

%2</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 저장 중…</translation>
    </message>
    <message>
        <source>Only a project file has a passphrase. Anyone can read this file.</source>
        <translation>암호는 프로젝트 파일에만 걸 수 있습니다. 이 파일은 누구나 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>“%1” looks for its sounds and images in its own folder, which lacks %2 of them. Copy them there?</source>
        <translation>“%1” 파일은 자기 폴더에서 소리와 이미지를 찾는데, 그 폴더에 %2개가 없습니다. 복사할까요?</translation>
    </message>
    <message>
        <source>&amp;Copy them</source>
        <translation>복사하기(&amp;C)</translation>
    </message>
    <message>
        <source>Save &amp;without them</source>
        <translation>복사하지 않고 저장(&amp;W)</translation>
    </message>
    <message>
        <source>Saved a copy of the chart as %1.</source>
        <translation>채보 사본을 %1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>Saved one chart as %1, and not the others.</source>
        <translation>채보 하나만 %1 파일로 저장했습니다. 나머지는 저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 파일을 저장했습니다.</translation>
    </message>
    <message>
        <source>“%1” has unsaved changes. Save them?</source>
        <translation>“%1”에 저장하지 않은 변경 사항이 있습니다. 저장할까요?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>버리기(&amp;D)</translation>
    </message>
    <message>
        <source>What would be lost</source>
        <translation>잃게 되는 내용</translation>
    </message>
    <message>
        <source>This reads the file afresh. Undo or save your edits first.</source>
        <translation>파일을 새로 읽습니다. 먼저 편집을 취소하거나 저장하세요.</translation>
    </message>
    <message>
        <source>Only a project file keeps the groups and colours of sounds.</source>
        <translation>키음의 그룹과 색은 프로젝트 파일에만 저장됩니다.</translation>
    </message>
</context>
<context>
    <name>FrameProfile</name>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>그리드</translation>
    </message>
    <message>
        <source>Strips</source>
        <translation>스트립</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>노트</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>오버레이</translation>
    </message>
    <message>
        <source>Of 16.66 ms</source>
        <translation>16.66 ms 중</translation>
    </message>
    <message>
        <source>Notes drawn</source>
        <translation>그린 노트</translation>
    </message>
    <message>
        <source>Measures drawn</source>
        <translation>그린 마디</translation>
    </message>
</context>
<context>
    <name>Gesture</name>
    <message>
        <source>Double-click: edit · Drag: move · Right click: remove</source>
        <translation>더블클릭: 편집 · 드래그: 이동 · 우클릭: 삭제</translation>
    </message>
    <message>
        <source>Right click: pick its sound</source>
        <translation>우클릭: 키음 집기</translation>
    </message>
    <message>
        <source>Right click: remove</source>
        <translation>우클릭: 삭제</translation>
    </message>
    <message>
        <source>Drag sideways: move · Drag up: hold · %1</source>
        <translation>옆으로 드래그: 이동 · 위로 드래그: 롱노트 · %1</translation>
    </message>
    <message>
        <source>Drag: move · Ctrl+drag: copy · Shift+drag: resize · %1</source>
        <translation>드래그: 이동 · Ctrl+드래그: 복사 · Shift+드래그: 길이 변경 · %1</translation>
    </message>
    <message>
        <source>Click: place</source>
        <translation>클릭: 배치</translation>
    </message>
    <message>
        <source>Click: take %1 from the background</source>
        <translation>클릭: BGM 레인에서 %1 가져오기</translation>
    </message>
    <message>
        <source>Click: add %1 to the song</source>
        <translation>클릭: 곡에 %1 추가</translation>
    </message>
    <message>
        <source>Click: set the cursor · Drag: time range · Double-click: measure length</source>
        <translation>클릭: 커서 · 드래그: 시간 범위 · 더블클릭: 마디 길이</translation>
    </message>
    <message>
        <source>Click: set the cursor · Drag: time range</source>
        <translation>클릭: 커서 · 드래그: 시간 범위</translation>
    </message>
    <message>
        <source>Click: add an event</source>
        <translation>클릭: 이벤트 추가</translation>
    </message>
    <message>
        <source>Drag: select · Ctrl: toggle · Shift: add</source>
        <translation>드래그: 선택 · Ctrl: 전환 · Shift: 추가</translation>
    </message>
    <message>
        <source>%1 · Shift+drag: paint a run</source>
        <translation>%1 · Shift+드래그: 연속 배치</translation>
    </message>
    <message>
        <source>%1 · Drag: hold · Shift+drag: paint a run · Ctrl: invisible · Ctrl+Shift: mine</source>
        <translation>%1 · 드래그: 롱노트 · Shift+드래그: 연속 배치 · Ctrl: 투명 · Ctrl+Shift: 지뢰</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>길이 변경</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Place note</source>
        <translation>노트 배치</translation>
    </message>
    <message>
        <source>Paint notes</source>
        <translation>노트 연속 배치</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서 (영어)(&amp;M)</translation>
    </message>
    <message>
        <source>A &amp;first chart in ten minutes</source>
        <translation>10분 만에 만드는 첫 채보(&amp;F)</translation>
    </message>
    <message>
        <source>Coming from &amp;BMSE or μBMSC</source>
        <translation>BMSE나 μBMSC에서 옮겨 오기(&amp;B)</translation>
    </message>
</context>
<context>
    <name>InPlace</name>
    <message>
        <source>Set image</source>
        <translation>이미지 설정</translation>
    </message>
    <message>
        <source>Measure length</source>
        <translation>마디 길이</translation>
    </message>
    <message>
        <source>Keep notes where they sound</source>
        <translation>소리 나는 시점 유지</translation>
    </message>
    <message>
        <source>Keep their place in the measure</source>
        <translation>마디 안의 위치 유지</translation>
    </message>
    <message>
        <source>Cut what overflows</source>
        <translation>넘치는 부분 삭제</translation>
    </message>
    <message>
        <source>Scale the measure&apos;s notes</source>
        <translation>마디 안의 노트를 비율대로 조정</translation>
    </message>
    <message>
        <source>Type a number above zero, such as 187.5.</source>
        <translation>187.5처럼 0보다 큰 수를 입력하세요.</translation>
    </message>
    <message>
        <source>Type a number, such as 1.5.</source>
        <translation>1.5처럼 수를 입력하세요.</translation>
    </message>
    <message>
        <source>A stop counts in 192nds of a 4/4 measure: 48 is one beat.</source>
        <translation>정지는 4/4 마디의 1/192 단위로 셉니다. 48이 한 박입니다.</translation>
    </message>
    <message>
        <source>Type a length such as 3/4 or 0.75.</source>
        <translation>3/4이나 0.75처럼 길이를 입력하세요.</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>Stopping…</source>
        <translation>중지하는 중…</translation>
    </message>
</context>
<context>
    <name>LanguageText</name>
    <message>
        <source>Restart Chartwright to change the language.</source>
        <translation>언어를 바꾸려면 Chartwright를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>This language is model-translated, and no native speaker has reviewed it.</source>
        <translation>이 한국어는 AI 모델이 번역했으며 원어민의 검수를 받지 않았습니다.</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>언어 / Language(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>시스템 설정 따르기(&amp;S)</translation>
    </message>
    <message>
        <source>%1 (model-translated, unreviewed)</source>
        <translation>%1 (AI 모델 번역, 미검수)</translation>
    </message>
</context>
<context>
    <name>MidiActions</name>
    <message>
        <source>Add MIDI tracks…</source>
        <translation>MIDI 트랙 추가…</translation>
    </message>
    <message>
        <source>Export note sheet for a DAW…</source>
        <translation>DAW용 노트 시트 내보내기…</translation>
    </message>
    <message>
        <source>Swap voices for the DAW&apos;s render…</source>
        <translation>보이스를 DAW 렌더링으로 교체…</translation>
    </message>
    <message>
        <source>Pitch view</source>
        <translation>음높이 보기</translation>
    </message>
    <message>
        <source>MIDI files (*.mid *.midi *.MID *.rmi)</source>
        <translation>MIDI 파일 (*.mid *.midi *.MID *.rmi)</translation>
    </message>
    <message>
        <source>Add MIDI tracks</source>
        <translation>MIDI 트랙 추가</translation>
    </message>
    <message>
        <source>Reading MIDI</source>
        <translation>MIDI 읽는 중</translation>
    </message>
    <message>
        <source>Notes added to the background: %1.</source>
        <translation>BGM 레인에 추가한 노트: %1.</translation>
    </message>
    <message>
        <source>The song keeps its own tempo and measures, and the notes their beats.</source>
        <translation>곡의 템포와 마디는 그대로이며, 노트는 박 위치를 유지합니다.</translation>
    </message>
    <message>
        <source>Export note sheet</source>
        <translation>노트 시트 내보내기</translation>
    </message>
    <message>
        <source>Voices in the sheet: %1. Render it from its start, at 120 BPM, to one file.</source>
        <translation>시트의 보이스: %1. 처음부터 120 BPM으로 파일 하나에 렌더링하세요.</translation>
    </message>
    <message>
        <source>The note sheet that the DAW was given</source>
        <translation>DAW에 넘긴 노트 시트</translation>
    </message>
    <message>
        <source>The DAW&apos;s render of the sheet</source>
        <translation>DAW에서 시트를 렌더링한 파일</translation>
    </message>
    <message>
        <source>Reading the render</source>
        <translation>렌더링 파일 읽는 중</translation>
    </message>
    <message>
        <source>Swap voices for render</source>
        <translation>보이스를 렌더링으로 교체</translation>
    </message>
    <message>
        <source>Voices swapped: %1.</source>
        <translation>교체한 보이스: %1.</translation>
    </message>
    <message>
        <source>Silent in the render, and left as MIDI voices: %1.</source>
        <translation>렌더링에서 무음이어서 MIDI 보이스로 남긴 것: %1.</translation>
    </message>
</context>
<context>
    <name>NotePage</name>
    <message>
        <source>Select notes to see and change their exact values.</source>
        <translation>노트를 선택하면 정확한 값을 보고 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>The measure and the part of it, as in 12 + 3/16. All selected notes move together.</source>
        <translation>12 + 3/16처럼 마디와 그 안의 위치입니다. 선택한 노트가 모두 함께 이동합니다.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>카운트</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>레인</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>In 4/4 measures, as in 3/16; 0 makes a tap.</source>
        <translation>3/16처럼 4/4 마디 단위입니다. 0이면 단노트가 됩니다.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>키음</translation>
    </message>
    <message>
        <source>Volume %</source>
        <translation>음량 %</translation>
    </message>
    <message>
        <source>From 0 to 100.</source>
        <translation>0 ~ 100.</translation>
    </message>
    <message>
        <source>Damage %</source>
        <translation>대미지 %</translation>
    </message>
    <message>
        <source>How much of the gauge the mine takes.</source>
        <translation>지뢰가 깎는 게이지의 양입니다.</translation>
    </message>
    <message>
        <source>Give these notes the sound that is picked in the sound list</source>
        <translation>키음 목록에서 고른 키음을 이 노트들에 할당합니다</translation>
    </message>
    <message>
        <source>Set sound</source>
        <translation>키음 설정</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 설정</translation>
    </message>
    <message>
        <source>various</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>As the chart</source>
        <translation>채보 설정대로</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>롱 (LN)</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>차지 (CN)</translation>
    </message>
    <message>
        <source>Hell charge</source>
        <translation>헬 차지 (HCN)</translation>
    </message>
    <message>
        <source>Hold style</source>
        <translation>롱노트 종류</translation>
    </message>
    <message>
        <source>Set hold style</source>
        <translation>롱노트 종류 설정</translation>
    </message>
</context>
<context>
    <name>NoteValues</name>
    <message>
        <source>&quot;%1&quot; is not a number of measures. Write it as 12, 3/16 or 12 + 3/16.</source>
        <translation>“%1”: 마디 수가 아닙니다. 12, 3/16, 12 + 3/16처럼 쓰세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from 0 to %2.</source>
        <translation>“%1”: 0 ~ %2 사이의 수가 아닙니다.</translation>
    </message>
    <message>
        <source>Background %1</source>
        <translation>BGM %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>PanelFocus</name>
    <message>
        <source>Next panel</source>
        <translation>다음 패널</translation>
    </message>
    <message>
        <source>Previous panel</source>
        <translation>이전 패널</translation>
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
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Notes %1</source>
        <translation>노트 %1</translation>
    </message>
    <message>
        <source>Holds %1</source>
        <translation>롱노트 %1</translation>
    </message>
    <message>
        <source>Mines %1</source>
        <translation>지뢰 %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>‖ %1 s</source>
        <translation>‖ %1초</translation>
    </message>
    <message>
        <source>Save a picture of the chart</source>
        <translation>채보 이미지 저장</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>그리는 중…</translation>
    </message>
    <message>
        <source>Saved the picture as %1.</source>
        <translation>이미지를 %1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>Save a chart pic&amp;ture…</source>
        <translation>채보 이미지 저장(&amp;T)…</translation>
    </message>
    <message>
        <source>PNG image, dark (*.png)</source>
        <translation>PNG 이미지, 어둡게 (*.png)</translation>
    </message>
    <message>
        <source>PDF document, dark (*.pdf)</source>
        <translation>PDF 문서, 어둡게 (*.pdf)</translation>
    </message>
    <message>
        <source>PNG image, light for printing (*.png)</source>
        <translation>PNG 이미지, 인쇄용으로 밝게 (*.png)</translation>
    </message>
    <message>
        <source>PDF document, light for printing (*.pdf)</source>
        <translation>PDF 문서, 인쇄용으로 밝게 (*.pdf)</translation>
    </message>
</context>
<context>
    <name>PreviewText</name>
    <message>
        <source>Play-test</source>
        <translation>테스트 플레이</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>실시간 입력</translation>
    </message>
    <message>
        <source>Play in external viewer</source>
        <translation>외부 뷰어로 재생</translation>
    </message>
    <message>
        <source>Set external viewer…</source>
        <translation>외부 뷰어 설정…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message>
        <source>line %1</source>
        <translation>%1번째 줄</translation>
    </message>
    <message>
        <source>Open a song to have it checked as you work.</source>
        <translation>곡을 열면 작업하는 동안 자동으로 검사합니다.</translation>
    </message>
    <message>
        <source>Show errors</source>
        <translation>오류 표시</translation>
    </message>
    <message>
        <source>Show warnings</source>
        <translation>경고 표시</translation>
    </message>
    <message>
        <source>Show hints</source>
        <translation>힌트 표시</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>No problems. The song is checked again after each change.</source>
        <translation>문제가 없습니다. 변경할 때마다 다시 검사합니다.</translation>
    </message>
    <message>
        <source>The buttons above hide every problem.</source>
        <translation>위의 버튼이 모든 문제를 숨기고 있습니다.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Click: go to the problem</source>
        <translation>클릭: 문제가 있는 곳으로 이동</translation>
    </message>
    <message>
        <source>This difficulty only</source>
        <translation>이 차분만</translation>
    </message>
    <message>
        <source>Only other difficulties have problems.</source>
        <translation>문제는 다른 차분에만 있습니다.</translation>
    </message>
</context>
<context>
    <name>PropertiesPanel</name>
    <message>
        <source>Open a song, or start a new one, to describe it.</source>
        <translation>곡 정보를 입력하려면 곡을 열거나 새로 만드세요.</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>곡</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>채보</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>노트</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>노트 (%1)</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>속성</translation>
    </message>
</context>
<context>
    <name>QProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>Release</name>
    <message>
        <source>…and %1 more.</source>
        <translation>…외 %1개.</translation>
    </message>
    <message>
        <source>Release the song</source>
        <translation>곡 배포</translation>
    </message>
    <message>
        <source>Zip archive (*.zip)</source>
        <translation>zip 압축 파일 (*.zip)</translation>
    </message>
    <message>
        <source>&amp;Include these files</source>
        <translation>이 파일들 포함(&amp;I)</translation>
    </message>
    <message>
        <source>The charts name files that may not be the song&apos;s own. Everyone who gets the release would get them.</source>
        <translation>채보가 이 곡의 것이 아닐 수 있는 파일을 참조합니다. 배포본을 받는 모든 사람에게 이 파일들이 전달됩니다.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>배포</translation>
    </message>
    <message>
        <source>The song has errors, so it was not released. The Problems panel leads to each.

%1</source>
        <translation>곡에 오류가 있어 배포하지 않았습니다. 문제 패널에서 각 위치로 이동할 수 있습니다.

%1</translation>
    </message>
    <message>
        <source>“%1” must end in .zip.</source>
        <translation>“%1”: 이름이 .zip으로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>Checking the song…</source>
        <translation>곡 검사 중…</translation>
    </message>
    <message>
        <source>Converting and packing…</source>
        <translation>변환 및 압축 중…</translation>
    </message>
    <message>
        <source>Re&amp;lease as a zip…</source>
        <translation>zip으로 배포(&amp;L)…</translation>
    </message>
    <message>
        <source>The song&apos;s own, or else its busiest part</source>
        <translation>곡에 지정된 것, 없으면 가장 밀도 높은 부분</translation>
    </message>
    <message>
        <source>Cut from a time that I choose</source>
        <translation>지정한 시간부터 잘라내기</translation>
    </message>
    <message>
        <source>Do not cut one</source>
        <translation>만들지 않음</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 초</translation>
    </message>
    <message>
        <source>Checks the song, then zips every difficulty (%1) with the sounds and images that it uses. Sounds become Ogg Vorbis.</source>
        <translation>곡을 검사한 뒤 모든 차분(%1)을 사용하는 소리, 이미지와 함께 zip으로 묶습니다. 소리는 Ogg Vorbis로 변환됩니다.</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>배포…</translation>
    </message>
    <message numerus="yes">
        <source>Released %n files to %1.</source>
        <translation>
            <numerusform>파일 %n개를 %1에 담았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>형식(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Preview clip:</source>
        <translation>미리 듣기 음원(&amp;P):</translation>
    </message>
    <message>
        <source>&amp;Starting at:</source>
        <translation>시작 위치(&amp;S):</translation>
    </message>
</context>
<context>
    <name>SongFileImport</name>
    <message>
        <source>Copy into the song&apos;s folder</source>
        <translation>곡 폴더로 복사</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>소리 (%1)</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>이미지 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Copying files</source>
        <translation>파일 복사 중</translation>
    </message>
    <message numerus="yes">
        <source>A song can only be shared with the files in its own folder, and %n of these come from elsewhere.

Copy them into %1?</source>
        <translation>
            <numerusform>곡과 함께 배포할 수 있는 것은 곡 폴더 안의 파일뿐인데, 이 중 %n개는 다른 곳에 있습니다.

%1에 복사할까요?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SoundCommands</name>
    <message>
        <source>Add sounds</source>
        <translation>키음 추가</translation>
    </message>
    <message>
        <source>Replace sound</source>
        <translation>키음 바꾸기</translation>
    </message>
    <message>
        <source>Relink file</source>
        <translation>파일 다시 연결</translation>
    </message>
    <message>
        <source>No sound file is missing.</source>
        <translation>누락된 소리 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Look for missing sounds in</source>
        <translation>누락된 키음을 찾을 위치</translation>
    </message>
    <message>
        <source>Looking for sounds</source>
        <translation>키음 찾는 중</translation>
    </message>
    <message>
        <source>Relink missing sounds</source>
        <translation>누락된 키음 다시 연결</translation>
    </message>
    <message>
        <source>Group sounds</source>
        <translation>키음 그룹 지정</translation>
    </message>
    <message>
        <source>The group&apos;s name, or nothing for no group:</source>
        <translation>그룹 이름 (비워 두면 그룹 없음):</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>그룹 이름 바꾸기</translation>
    </message>
    <message>
        <source>The group&apos;s name:</source>
        <translation>그룹 이름:</translation>
    </message>
    <message>
        <source>Colour sounds</source>
        <translation>키음 색 지정</translation>
    </message>
    <message>
        <source>Remove sounds</source>
        <translation>키음 삭제</translation>
    </message>
    <message>
        <source>Notes that play these sounds will fall silent. Remove the sounds anyway?</source>
        <translation>이 키음을 쓰는 노트는 무음이 됩니다. 그래도 삭제할까요?</translation>
    </message>
    <message>
        <source>Remove unused sounds</source>
        <translation>사용하지 않는 키음 삭제</translation>
    </message>
    <message>
        <source>No sound is unused.</source>
        <translation>사용하지 않는 키음이 없습니다.</translation>
    </message>
    <message>
        <source>Unused sounds removed: %1. Their files stay.</source>
        <translation>삭제한 미사용 키음: %1. 파일은 남아 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Relinked %1 of %n missing files.</source>
        <translation>
            <numerusform>누락된 파일 %n개 중 %1개를 다시 연결했습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SoundDelegate</name>
    <message>
        <source>missing</source>
        <translation>누락</translation>
    </message>
</context>
<context>
    <name>SoundMenu</name>
    <message>
        <source>&amp;Add sounds…</source>
        <translation>키음 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Search sounds</source>
        <translation>키음 검색(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next sound</source>
        <translation>다음 키음(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous sound</source>
        <translation>이전 키음(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;link missing sounds…</source>
        <translation>누락된 키음 다시 연결(&amp;L)…</translation>
    </message>
    <message>
        <source>Remove &amp;unused sounds</source>
        <translation>사용하지 않는 키음 삭제(&amp;U)</translation>
    </message>
    <message>
        <source>Reload &amp;changed sounds</source>
        <translation>바뀐 키음 다시 불러오기(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;notes</source>
        <translation>노트 선택(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Replace with file…</source>
        <translation>파일로 바꾸기(&amp;R)…</translation>
    </message>
    <message>
        <source>Relink &amp;file…</source>
        <translation>파일 다시 연결(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Group…</source>
        <translation>그룹(&amp;G)…</translation>
    </message>
    <message>
        <source>Rename &amp;group…</source>
        <translation>그룹 이름 바꾸기(&amp;G)…</translation>
    </message>
    <message>
        <source>C&amp;olour…</source>
        <translation>색(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Default colour</source>
        <translation>기본 색(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>삭제(&amp;M)</translation>
    </message>
</context>
<context>
    <name>SoundRows</name>
    <message>
        <source>Click to fold or unfold the group.</source>
        <translation>클릭하면 그룹을 접거나 펼칩니다.</translation>
    </message>
    <message>
        <source>Notes in this chart: %1</source>
        <translation>이 채보의 노트: %1</translation>
    </message>
    <message>
        <source>The file is missing. Right-click to find it.</source>
        <translation>파일이 없습니다. 우클릭해서 찾으세요.</translation>
    </message>
    <message>
        <source>Its notes are silent. Right-click to give it a file.</source>
        <translation>이 키음의 노트는 무음입니다. 우클릭해서 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>no file</source>
        <translation>파일 없음</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>그룹 없음</translation>
    </message>
</context>
<context>
    <name>SoundsPanel</name>
    <message>
        <source>Open a song, or start a new one, to add sounds.</source>
        <translation>키음을 추가하려면 곡을 열거나 새로 만드세요.</translation>
    </message>
    <message>
        <source>Look for the missing files in a folder</source>
        <translation>누락된 파일을 폴더에서 찾습니다</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Add sound files</source>
        <translation>소리 파일 추가</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>다시 연결…</translation>
    </message>
    <message>
        <source>No sounds yet.
Drop sound files here, or press +.</source>
        <translation>아직 키음이 없습니다.
소리 파일을 여기에 놓거나 +를 누르세요.</translation>
    </message>
    <message>
        <source>No sound matches.</source>
        <translation>일치하는 키음이 없습니다.</translation>
    </message>
    <message>
        <source>All sounds (%1)</source>
        <translation>모든 키음 (%1)</translation>
    </message>
    <message>
        <source>Used in this chart (%1)</source>
        <translation>이 채보에서 사용 (%1)</translation>
    </message>
    <message>
        <source>Unused (%1)</source>
        <translation>미사용 (%1)</translation>
    </message>
    <message>
        <source>Without a file (%1)</source>
        <translation>파일 없음 (%1)</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>키음</translation>
    </message>
    <message>
        <source>Sounds to list</source>
        <translation>표시할 키음</translation>
    </message>
    <message>
        <source>Click: hear the sound and write with it · Ctrl or Shift: select several · Right-click: more</source>
        <translation>클릭: 듣고 쓰기에 사용 · Ctrl 또는 Shift: 여러 개 선택 · 우클릭: 더 보기</translation>
    </message>
</context>
<context>
    <name>StatisticsPanel</name>
    <message>
        <source>Place some notes to see how many there are, and how dense they get.</source>
        <translation>노트를 배치하면 개수와 밀도가 표시됩니다.</translation>
    </message>
    <message>
        <source>%1 notes/s</source>
        <translation>%1 노트/초</translation>
    </message>
    <message>
        <source>Strain up to level %1</source>
        <translation>부하 (최대 레벨 %1)</translation>
    </message>
    <message>
        <source>Open a song to see its statistics.</source>
        <translation>곡을 열면 통계가 표시됩니다.</translation>
    </message>
    <message>
        <source>The #TOTAL that gives this many notes the usual gauge.</source>
        <translation>이 노트 수에서 일반적인 게이지가 되는 #TOTAL입니다.</translation>
    </message>
    <message>
        <source>Notes per second; the line is the mean. Click to go there.</source>
        <translation>초당 노트 수이며 선은 평균입니다. 클릭하면 그 위치로 이동합니다.</translation>
    </message>
    <message>
        <source>How hard each passage is; the line is the estimated level. Click to go there.</source>
        <translation>구간별 난도이며 선은 추정 레벨입니다. 클릭하면 그 위치로 이동합니다.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>노트</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>롱노트</translation>
    </message>
    <message>
        <source>BPM</source>
        <translation>BPM</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/초</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>투명</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>BGM</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Est. level</source>
        <translation>추정 레벨</translation>
    </message>
    <message>
        <source>Set #TOTAL to %1</source>
        <translation>#TOTAL 설정: %1</translation>
    </message>
    <message>
        <source>Set #TOTAL</source>
        <translation>#TOTAL 설정</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>통계</translation>
    </message>
    <message>
        <source>Notes per second</source>
        <translation>초당 노트 수</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>부하</translation>
    </message>
    <message>
        <source>Notes in each lane</source>
        <translation>레인별 노트 수</translation>
    </message>
    <message>
        <source>Click: go to that time</source>
        <translation>클릭: 그 시간으로 이동</translation>
    </message>
</context>
<context>
    <name>StemActions</name>
    <message>
        <source>Stem</source>
        <translation>스템</translation>
    </message>
    <message>
        <source>Open a stem…</source>
        <translation>스템 열기…</translation>
    </message>
    <message>
        <source>Open a stem</source>
        <translation>스템 열기</translation>
    </message>
    <message>
        <source>Show the selected note&apos;s file</source>
        <translation>선택한 노트의 파일 표시</translation>
    </message>
    <message>
        <source>Put the stem away</source>
        <translation>스템 닫기</translation>
    </message>
    <message>
        <source>Offset…</source>
        <translation>오프셋…</translation>
    </message>
    <message>
        <source>Slice on the grid</source>
        <translation>그리드대로 자르기</translation>
    </message>
    <message>
        <source>Slice at onsets</source>
        <translation>소리 시작점마다 자르기</translation>
    </message>
    <message>
        <source>Slice by clicking</source>
        <translation>클릭해서 자르기</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>파형</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>스펙트로그램</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Seconds into the sound at which measure 0 starts:</source>
        <translation>0번 마디가 시작하는 소리 안의 위치 (초):</translation>
    </message>
    <message>
        <source>Finding onsets</source>
        <translation>소리 시작점 찾는 중</translation>
    </message>
</context>
<context>
    <name>TempoDialog</name>
    <message>
        <source>Tempo</source>
        <translation>템포</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>This one tempo will replace the chart&apos;s tempo changes (%1).</source>
        <translation>이 템포 하나가 채보의 템포 변경(%1)을 대체합니다.</translation>
    </message>
    <message>
        <source>Set tempo</source>
        <translation>템포 설정</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>정지(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play, to tap along</source>
        <translation>재생하며 탭하기(&amp;P)</translation>
    </message>
    <message>
        <source>Finding the tempo</source>
        <translation>템포 찾는 중</translation>
    </message>
    <message>
        <source>Press Space on each beat, starting on the first of a measure.</source>
        <translation>마디의 첫 박부터 박마다 Space를 누르세요.</translation>
    </message>
    <message>
        <source>&amp;Find the music&apos;s tempo…</source>
        <translation>음원의 템포 찾기(&amp;F)…</translation>
    </message>
    <message>
        <source>Ta&amp;p the tempo…</source>
        <translation>탭으로 템포 재기(&amp;P)…</translation>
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
        <translation> 초</translation>
    </message>
    <message>
        <source>÷ 2</source>
        <translation>÷ 2</translation>
    </message>
    <message>
        <source>Half the tempo</source>
        <translation>템포를 절반으로</translation>
    </message>
    <message>
        <source>× 2</source>
        <translation>× 2</translation>
    </message>
    <message>
        <source>Double the tempo</source>
        <translation>템포를 두 배로</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>탭</translation>
    </message>
    <message>
        <source>Click, or press Space, on each beat</source>
        <translation>박마다 클릭하거나 Space를 누르세요</translation>
    </message>
    <message>
        <source>Te&amp;mpo:</source>
        <translation>템포(&amp;M):</translation>
    </message>
    <message>
        <source>No steady tempo found. Type it, or tap along.</source>
        <translation>일정한 템포를 찾지 못했습니다. 직접 입력하거나 탭하세요.</translation>
    </message>
    <message>
        <source>Found with %1% confidence.</source>
        <translation>신뢰도 %1%로 찾았습니다.</translation>
    </message>
    <message>
        <source>Found with only %1% confidence. Where it drifts, drag the bar lines onto the waveform.</source>
        <translation>찾았지만 신뢰도가 %1%에 그칩니다. 어긋나는 곳에서는 마디선을 파형에 맞게 드래그하세요.</translation>
    </message>
    <message>
        <source>Taps: %1. The longer you keep on, the more exact it gets.</source>
        <translation>탭: %1. 오래 할수록 정확해집니다.</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>템포</translation>
    </message>
    <message>
        <source>First &amp;bar line:</source>
        <translation>첫 마디선(&amp;B):</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Tempo</source>
        <translation>템포</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>스크롤</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>BGA</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>최상위</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>미스</translation>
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
        <translation>시간 범위 도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Select tool</source>
        <translation>선택 도구(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Write tool</source>
        <translation>쓰기 도구(&amp;W)</translation>
    </message>
    <message>
        <source>Lock time while dragging</source>
        <translation>드래그 중 시간 고정</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>그리드에 맞추기</translation>
    </message>
    <message>
        <source>Finer</source>
        <translation>더 촘촘하게</translation>
    </message>
    <message>
        <source>Coarser</source>
        <translation>더 성기게</translation>
    </message>
    <message>
        <source>&amp;Mouse</source>
        <translation>마우스(&amp;M)</translation>
    </message>
    <message>
        <source>New notes take a background sound</source>
        <translation>새 노트가 BGM 레인의 소리를 가져옴</translation>
    </message>
    <message>
        <source>Next sound after each note</source>
        <translation>노트를 놓을 때마다 다음 키음으로</translation>
    </message>
    <message>
        <source>Right click picks the sound</source>
        <translation>우클릭으로 키음 집기</translation>
    </message>
    <message>
        <source>&amp;Colour by</source>
        <translation>색 구분(&amp;C)</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>레인</translation>
    </message>
    <message>
        <source>Sound group</source>
        <translation>키음 그룹</translation>
    </message>
    <message>
        <source>Note value</source>
        <translation>음표 단위</translation>
    </message>
    <message>
        <source>Label notes with BMS ids</source>
        <translation>노트에 BMS 정의 번호 표시</translation>
    </message>
    <message>
        <source>Spacing and image lanes</source>
        <translation>간격 및 이미지 레인</translation>
    </message>
    <message>
        <source>Follow playback</source>
        <translation>재생 위치 따라가기</translation>
    </message>
    <message>
        <source>Frame &amp;profiler</source>
        <translation>프레임 프로파일러(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>그리드(&amp;G)</translation>
    </message>
    <message>
        <source>The mouse sets the cursor and marks a time range</source>
        <translation>마우스로 커서를 놓고 시간 범위를 지정합니다</translation>
    </message>
    <message>
        <source>The mouse selects and moves notes</source>
        <translation>마우스로 노트를 선택하고 옮깁니다</translation>
    </message>
    <message>
        <source>The mouse places notes; a drag makes a hold</source>
        <translation>마우스로 노트를 배치하며, 드래그하면 롱노트가 됩니다</translation>
    </message>
    <message>
        <source>Dragged notes change lanes, but keep their time</source>
        <translation>드래그한 노트는 시간은 그대로이고 레인만 바뀝니다</translation>
    </message>
    <message>
        <source>Notes land on the lines of the grid</source>
        <translation>노트를 그리드 선에 맞춥니다</translation>
    </message>
</context>
<context>
    <name>ViewActions</name>
    <message>
        <source>Go to measure</source>
        <translation>마디로 이동</translation>
    </message>
    <message>
        <source>Measure:</source>
        <translation>마디:</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>Usual zoom</source>
        <translation>기본 배율</translation>
    </message>
    <message>
        <source>&amp;Go to measure…</source>
        <translation>마디로 이동(&amp;G)…</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>처음으로 이동</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>끝으로 이동</translation>
    </message>
    <message>
        <source>A page later</source>
        <translation>한 페이지 뒤로</translation>
    </message>
    <message>
        <source>A page earlier</source>
        <translation>한 페이지 앞으로</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Navigate</source>
        <translation>이동(&amp;N)</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>%1 lies outside the song&apos;s folder, so it is not cut. Copy it into that folder.</source>
        <translation>%1 파일은 곡 폴더 밖에 있어 자르지 않습니다. 곡 폴더로 복사하세요.</translation>
    </message>
    <message>
        <source>%1 is missing, so it cannot be cut. Put it in the song&apos;s folder.</source>
        <translation>%1 파일이 없어 자를 수 없습니다. 곡 폴더에 넣으세요.</translation>
    </message>
    <message>
        <source>cannot be read: %1.</source>
        <translation>읽을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>has a sample rate of %1 Hz. Export it again at a usual rate.</source>
        <translation>샘플 레이트가 %1 Hz입니다. 일반적인 레이트로 다시 내보내세요.</translation>
    </message>
    <message>
        <source>lasts longer than the limit of %1 seconds. Cut it.</source>
        <translation>길이가 한도인 %1초를 넘습니다. 짧게 자르세요.</translation>
    </message>
    <message>
        <source>cannot be resampled from %1 Hz. Export it again.</source>
        <translation>%1 Hz에서 리샘플링할 수 없습니다. 다시 내보내세요.</translation>
    </message>
    <message>
        <source>A %1 file cannot be written at %2 Hz. Choose another format or rate.</source>
        <translation>%1 파일은 %2 Hz로 쓸 수 없습니다. 다른 형식이나 레이트를 고르세요.</translation>
    </message>
    <message>
        <source>A .wav file cannot be larger than 4 GB. Choose .flac or .ogg.</source>
        <translation>.wav 파일은 4 GB를 넘을 수 없습니다. .flac이나 .ogg를 고르세요.</translation>
    </message>
    <message>
        <source>The range to render must start at 0 or later, and end after its start.</source>
        <translation>렌더링 범위는 0 이후에서 시작하고 시작보다 뒤에서 끝나야 합니다.</translation>
    </message>
    <message>
        <source>The render would last %1 seconds, and the limit is %2. Check the tempo and the stops, or render a range.</source>
        <translation>렌더링 길이가 %1초로 한도인 %2초를 넘습니다. 템포와 정지를 확인하거나 범위를 지정하세요.</translation>
    </message>
    <message>
        <source>The range to render starts after the song has ended.</source>
        <translation>렌더링 범위가 곡이 끝난 뒤에 시작합니다.</translation>
    </message>
    <message>
        <source>is not the name of a sound file. End it in .wav, .ogg or .flac.</source>
        <translation>소리 파일의 이름이 아닙니다. .wav, .ogg, .flac 중 하나로 끝나게 하세요.</translation>
    </message>
    <message>
        <source>is one of the song&apos;s own sounds. Render to another name.</source>
        <translation>이 곡이 사용하는 소리 파일입니다. 다른 이름으로 렌더링하세요.</translation>
    </message>
    <message>
        <source>was not loaded: the song&apos;s sounds are past the limit of 4 GB.</source>
        <translation>불러오지 않았습니다. 곡의 소리가 한도인 4 GB를 넘었습니다.</translation>
    </message>
    <message>
        <source>is missing. Put it in the song&apos;s folder.</source>
        <translation>파일이 없습니다. 곡 폴더에 넣으세요.</translation>
    </message>
    <message>
        <source>lies outside the song&apos;s folder. Copy it into that folder.</source>
        <translation>곡 폴더 밖에 있습니다. 곡 폴더로 복사하세요.</translation>
    </message>
    <message>
        <source>does not fit in memory. Cut it.</source>
        <translation>메모리에 들어가지 않습니다. 짧게 자르세요.</translation>
    </message>
    <message>
        <source>holds no sound. Export it again.</source>
        <translation>소리가 들어 있지 않습니다. 다시 내보내세요.</translation>
    </message>
    <message>
        <source>MIDI voices need FluidSynth 2.2 or later. Install it. (%1)</source>
        <translation>MIDI 보이스에는 FluidSynth 2.2 이상이 필요합니다. 설치하세요. (%1)</translation>
    </message>
    <message>
        <source>MIDI voices need a SoundFont, and this system has none. Install a General MIDI one, such as timgm6mb-soundfont, or choose a file.</source>
        <translation>MIDI 보이스에는 SoundFont가 필요하지만 이 시스템에는 없습니다. timgm6mb-soundfont 같은 General MIDI용을 설치하거나 파일을 고르세요.</translation>
    </message>
    <message>
        <source>cannot be read as a SoundFont. Choose an .sf2 or .sf3 file.</source>
        <translation>SoundFont로 읽을 수 없습니다. .sf2나 .sf3 파일을 고르세요.</translation>
    </message>
    <message>
        <source>MIDI voices cannot be played at %1 Hz. Choose a rate from 8000 to 96000.</source>
        <translation>MIDI 보이스는 %1 Hz로 재생할 수 없습니다. 8000 ~ 96000 사이의 레이트를 고르세요.</translation>
    </message>
    <message>
        <source>holds no chart or project to check.</source>
        <translation>검사할 채보나 프로젝트가 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; sounds at %2 s, but not in %3.</source>
        <translation>“%1” 소리가 %2초에 나지만 %3에서는 나지 않습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing at %2 s, where it sounds in %3.</source>
        <translation>%3에서 %2초에 나는 “%1” 소리가 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; sounds at %2 s, %3 ms later than in %4.</source>
        <translation>“%1” 소리가 %2초에 나며 %4보다 %3 ms 늦습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; sounds at %2 s, %3 ms earlier than in %4.</source>
        <translation>“%1” 소리가 %2초에 나며 %4보다 %3 ms 빠릅니다.</translation>
    </message>
    <message>
        <source>%1 Make them agree, unless that is meant.</source>
        <translation>%1 의도한 것이 아니라면 맞추세요.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot; here and &quot;%3&quot; in %4. Make them agree, unless that is meant.</source>
        <translation>%1 값이 여기서는 “%2”, %4에서는 “%3”입니다. 의도한 것이 아니라면 맞추세요.</translation>
    </message>
    <message>
        <source>Use the first chart&apos;s value</source>
        <translation>첫 채보의 값 사용</translation>
    </message>
    <message>
        <source>From here on the images are not those of %1. Make them agree, unless that is meant.</source>
        <translation>여기부터 이미지가 %1의 것과 다릅니다. 의도한 것이 아니라면 맞추세요.</translation>
    </message>
    <message>
        <source>This chart plays just like %1. Change its notes, or remove it.</source>
        <translation>이 채보는 %1 채보와 똑같습니다. 노트를 바꾸거나 삭제하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot; on disk, and some players on Linux will not find it. Spell both alike.</source>
        <translation>“%1” 파일은 디스크에서 “%2”이므로 Linux의 일부 구동기가 찾지 못합니다. 표기를 맞추세요.</translation>
    </message>
    <message>
        <source>Use the file&apos;s spelling</source>
        <translation>파일의 표기에 맞추기</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the song&apos;s folder. Put it there, or relink it in the sound list.</source>
        <translation>“%1” 파일이 곡 폴더에 없습니다. 그곳에 넣거나 키음 목록에서 다시 연결하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no sound. Render it again, or remove it from the list.</source>
        <translation>“%1”에 소리가 들어 있지 않습니다. 다시 렌더링하거나 목록에서 삭제하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lasts %2 s. Players drift out of time with a sound of over %3 s, and cannot start inside it. Slice it.</source>
        <translation>“%1”의 길이가 %2초입니다. %3초가 넘는 소리는 구동기에서 싱크가 어긋나고 중간부터 재생할 수 없습니다. 잘라서 나누세요.</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; is not in the song&apos;s folder. Put it there, or name another.</source>
        <translation>“%1” 이미지가 곡 폴더에 없습니다. 그곳에 넣거나 다른 이미지를 지정하세요.</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 설정: %2</translation>
    </message>
    <message>
        <source>There is no #TOTAL, so each player fills the gauge at its own rate. %1 suits this many notes.</source>
        <translation>#TOTAL이 없어 구동기마다 게이지가 차는 속도가 다릅니다. 이 노트 수에는 %1 정도가 알맞습니다.</translation>
    </message>
    <message>
        <source>#TOTAL is %1, far from the %2 that suits this many notes. Change it unless the gauge is meant to be unusual.</source>
        <translation>#TOTAL 값(%1)이 이 노트 수에 알맞은 값(%2)과 크게 다릅니다. 특이한 게이지를 의도한 것이 아니라면 바꾸세요.</translation>
    </message>
    <message>
        <source>The song has no title. Give it one in its properties.</source>
        <translation>곡에 제목이 없습니다. 속성에서 입력하세요.</translation>
    </message>
    <message>
        <source>There is no #RANK, so each player judges timing in its own way. Set one from 0 (very hard) to 4 (very easy).</source>
        <translation>#RANK가 없어 구동기마다 판정이 다릅니다. 0(매우 엄격) ~ 4(매우 느슨) 중에서 설정하세요.</translation>
    </message>
    <message>
        <source>A mine in lane %1 lies on a note or a hold, so hitting the note sets it off. Move or remove the mine.</source>
        <translation>레인 %1의 지뢰가 노트나 롱노트에 겹쳐 있어 노트를 치면 터집니다. 지뢰를 옮기거나 삭제하세요.</translation>
    </message>
    <message>
        <source>Remove the mine</source>
        <translation>지뢰 삭제</translation>
    </message>
    <message>
        <source>Two notes share lane %1 at one time, and are played as one. Move one to another lane or to the background.</source>
        <translation>레인 %1의 같은 위치에 노트가 둘 있어 하나로 처리됩니다. 하나를 다른 레인이나 BGM 레인으로 옮기세요.</translation>
    </message>
    <message>
        <source>A note in lane %1 lies inside a hold, where it cannot be hit. Move it, or shorten the hold.</source>
        <translation>레인 %1의 노트가 롱노트 안에 있어 칠 수 없습니다. 옮기거나 롱노트를 줄이세요.</translation>
    </message>
    <message>
        <source>A note in lane %1 starts just as a hold ends there. Move it, or shorten the hold.</source>
        <translation>레인 %1의 노트가 롱노트가 끝나는 순간에 시작합니다. 옮기거나 롱노트를 줄이세요.</translation>
    </message>
    <message>
        <source>Send to the background</source>
        <translation>BGM 레인으로 보내기</translation>
    </message>
    <message>
        <source>Remove the note</source>
        <translation>노트 삭제</translation>
    </message>
    <message>
        <source>A note in lane %1 has no sound, in a chart that is made of its notes&apos; sounds. Give it one.</source>
        <translation>키음으로 이루어진 채보인데 레인 %1의 노트에 키음이 없습니다. 키음을 할당하세요.</translation>
    </message>
    <message>
        <source>Take a background sound</source>
        <translation>BGM 레인의 소리 가져오기</translation>
    </message>
    <message>
        <source>Sound %1</source>
        <translation>키음 %1</translation>
    </message>
    <message>
        <source>%1 is not defined, so its notes (%2) are silent. Give it a file in the sound list, or give them another sound.</source>
        <translation>%1 정의가 없어 해당 노트(%2)는 무음입니다. 키음 목록에서 파일을 지정하거나 다른 키음을 할당하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts twice at once, which is wasted or twice as loud. Remove one of the notes, unless that is meant.</source>
        <translation>“%1” 소리가 동시에 두 번 나서 낭비되거나 두 배로 커집니다. 의도한 것이 아니라면 노트 하나를 삭제하세요.</translation>
    </message>
    <message>
        <source>Remove the second note</source>
        <translation>두 번째 노트 삭제</translation>
    </message>
    <message>
        <source>A note in lane %1 is on no grid as coarse as 1/192. Snap it, unless that is where the music has it.</source>
        <translation>레인 %1의 노트가 1/192까지의 어떤 그리드에도 맞지 않습니다. 곡의 실제 위치가 아니라면 그리드에 맞추세요.</translation>
    </message>
    <message>
        <source>Snap to 1/192</source>
        <translation>1/192에 맞추기</translation>
    </message>
    <message>
        <source>A hold in lane %1 lasts under a millisecond. Lengthen it, or make it a tap.</source>
        <translation>레인 %1의 롱노트가 1밀리초보다 짧습니다. 늘이거나 단노트로 바꾸세요.</translation>
    </message>
    <message>
        <source>Make it a tap</source>
        <translation>단노트로 바꾸기</translation>
    </message>
    <message>
        <source>The chart has nothing to play. Put notes in its key lanes.</source>
        <translation>이 채보에는 칠 노트가 없습니다. 건반 레인에 노트를 놓으세요.</translation>
    </message>
    <message>
        <source>Notes in the first measure leave no time to get ready. Start a measure later.</source>
        <translation>첫 마디에 노트가 있어 준비할 시간이 없습니다. 한 마디 늦게 시작하세요.</translation>
    </message>
    <message>
        <source>Insert a measure before</source>
        <translation>앞에 한 마디 삽입</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is played again while it still rings, which cuts it off. Give it more ids, unless that is meant.</source>
        <translation>“%1” 소리가 끝나기 전에 다시 나서 끊깁니다. 의도한 것이 아니라면 다중 정의하세요.</translation>
    </message>
    <message>
        <source>Let it overlap itself</source>
        <translation>겹쳐 나도록 하기</translation>
    </message>
    <message>
        <source>The mix peaks %1 dB over full scale here, and distorts in a player with no limiter. Turn the sounds down by that much.</source>
        <translation>여기서 믹스의 피크가 최대치를 %1 dB 넘어 리미터가 없는 구동기에서는 소리가 깨집니다. 그만큼 음량을 낮추세요.</translation>
    </message>
    <message>
        <source>%1 more of this kind (%2) will be listed as those above are put right.</source>
        <translation>같은 종류의 문제(%2)가 %1개 더 있습니다. 위의 문제를 고치면 표시됩니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads out of the song&apos;s folder, so the file will not travel with the song. Copy it in and relink it.</source>
        <translation>“%1” 경로는 곡 폴더 밖을 가리켜 곡과 함께 전달되지 않습니다. 폴더로 복사하고 다시 연결하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that Windows allows. Rename the file and relink it.</source>
        <translation>“%1”: Windows에서 쓸 수 없는 이름입니다. 파일 이름을 바꾸고 다시 연결하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has letters outside ASCII, which archives and older players garble on other systems. Rename the file and relink it.</source>
        <translation>“%1”에 ASCII가 아닌 글자가 있어 다른 환경의 압축 파일이나 오래된 구동기에서 깨집니다. 파일 이름을 바꾸고 다시 연결하세요.</translation>
    </message>
    <message>
        <source>No note plays &quot;%1&quot;. Use it, or remove it from the sound list.</source>
        <translation>“%1” 키음을 쓰는 노트가 없습니다. 사용하거나 키음 목록에서 삭제하세요.</translation>
    </message>
    <message>
        <source>Remove all unused sounds</source>
        <translation>사용하지 않는 키음 모두 삭제</translation>
    </message>
    <message>
        <source>The song starts at %1 BPM, and is played at %2. Give it a tempo above 0.</source>
        <translation>곡의 시작 템포가 %1 BPM이어서 %2 BPM으로 재생됩니다. 0보다 큰 템포를 지정하세요.</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>정지 삭제</translation>
    </message>
    <message>
        <source>Remove the tempo change</source>
        <translation>템포 변경 삭제</translation>
    </message>
    <message>
        <source>A stop of length %1 is skipped here, and players differ on it. Give it a length above 0, or remove it.</source>
        <translation>길이가 %1인 정지는 여기서 무시되며 구동기마다 처리가 다릅니다. 0보다 큰 길이로 바꾸거나 삭제하세요.</translation>
    </message>
    <message>
        <source>A change to %1 BPM is skipped here, and players differ on it. Give it a tempo above 0, or remove it.</source>
        <translation>%1 BPM으로의 변경은 여기서 무시되며 구동기마다 처리가 다릅니다. 0보다 큰 템포로 바꾸거나 삭제하세요.</translation>
    </message>
    <message>
        <source>A change to %1 BPM is overruled by another at the same place. Remove one of them.</source>
        <translation>%1 BPM으로의 변경이 같은 위치의 다른 변경에 덮입니다. 하나를 삭제하세요.</translation>
    </message>
    <message>
        <source>OpenSSL failed: %1.</source>
        <translation>OpenSSL 오류: %1.</translation>
    </message>
    <message>
        <source>it gave no reason</source>
        <translation>이유를 알 수 없음</translation>
    </message>
    <message>
        <source>an RSA key of %1 bits is refused. Use one of %2 to %3 bits.</source>
        <translation>%1비트 RSA 키는 쓸 수 없습니다. %2 ~ %3비트 키를 사용하세요.</translation>
    </message>
    <message>
        <source>this key is not an RSA key. Make one with chartwright-cli keygen.</source>
        <translation>RSA 키가 아닙니다. chartwright-cli keygen으로 만드세요.</translation>
    </message>
    <message>
        <source>this is a private key. Give its public half, usually the .pub.pem file beside it.</source>
        <translation>개인 키입니다. 짝이 되는 공개 키(보통 옆에 있는 .pub.pem 파일)를 지정하세요.</translation>
    </message>
    <message>
        <source>this is not a public key in PEM, which starts with -----BEGIN PUBLIC KEY-----.</source>
        <translation>-----BEGIN PUBLIC KEY-----로 시작하는 PEM 공개 키가 아닙니다.</translation>
    </message>
    <message>
        <source>this key is protected by a passphrase.</source>
        <translation>이 키는 암호로 보호되어 있습니다.</translation>
    </message>
    <message>
        <source>the passphrase does not open this key.</source>
        <translation>그 암호로는 이 키를 열 수 없습니다.</translation>
    </message>
    <message>
        <source>this is a public key. Give its private half, usually the .key.pem file beside it.</source>
        <translation>공개 키입니다. 짝이 되는 개인 키(보통 옆에 있는 .key.pem 파일)를 지정하세요.</translation>
    </message>
    <message>
        <source>this is not a private key in PEM, which starts with -----BEGIN PRIVATE KEY-----.</source>
        <translation>-----BEGIN PRIVATE KEY-----로 시작하는 PEM 개인 키가 아닙니다.</translation>
    </message>
    <message>
        <source>a key&apos;s passphrase must be shorter than %1 bytes.</source>
        <translation>키의 암호는 %1바이트보다 짧아야 합니다.</translation>
    </message>
    <message>
        <source>A draft needs the song&apos;s music. %1</source>
        <translation>초안에는 곡의 음원이 필요합니다. %1</translation>
    </message>
    <message>
        <source>The density must be from %1 to %2 notes a second.</source>
        <translation>밀도는 초당 %1 ~ %2노트여야 합니다.</translation>
    </message>
    <message>
        <source>This music gives %1 playable notes a second in the %2 layout, not the %3 asked for.</source>
        <translation>이 곡은 %2 레이아웃에서 칠 수 있는 노트가 초당 %1개로, 요청한 %3개와 다릅니다.</translation>
    </message>
    <message>
        <source>A song holds at most %1 charts. Remove one first.</source>
        <translation>한 곡에는 채보를 %1개까지 담을 수 있습니다. 먼저 하나를 삭제하세요.</translation>
    </message>
    <message>
        <source>A song needs at least one chart. Add another before you remove this one.</source>
        <translation>곡에는 채보가 하나 이상 있어야 합니다. 이 채보를 삭제하기 전에 다른 채보를 추가하세요.</translation>
    </message>
    <message>
        <source>A chart holds at most %1 notes. Remove some first.</source>
        <translation>한 채보의 노트는 %1개까지입니다. 먼저 일부를 삭제하세요.</translation>
    </message>
    <message>
        <source>A chart holds at most %1 events. Remove some first.</source>
        <translation>한 채보의 이벤트는 %1개까지입니다. 먼저 일부를 삭제하세요.</translation>
    </message>
    <message>
        <source>A chart holds at most %1 measures. Choose an earlier place or a smaller amount.</source>
        <translation>한 채보는 %1마디까지입니다. 더 앞의 위치나 더 작은 양을 고르세요.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Give a whole number from %3 to %4.</source>
        <translation>%1에 “%2” 값은 쓸 수 없습니다. %3 ~ %4 사이의 정수를 입력하세요.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Give a number from %3 to %4, with a point for decimals.</source>
        <translation>%1에 “%2” 값은 쓸 수 없습니다. %3 ~ %4 사이의 수를 입력하세요 (소수점은 마침표).</translation>
    </message>
    <message>
        <source>The tempo must be a number above 0, such as 187.5.</source>
        <translation>템포는 187.5처럼 0보다 큰 수여야 합니다.</translation>
    </message>
    <message>
        <source>The music offset must be a number of seconds from -%1 to %1.</source>
        <translation>음원 오프셋은 -%1 ~ %1초여야 합니다.</translation>
    </message>
    <message>
        <source>Measures are numbered from 0 to %1. Choose at least one of those.</source>
        <translation>마디 번호는 0 ~ %1입니다. 그중 하나 이상을 고르세요.</translation>
    </message>
    <message>
        <source>A measure&apos;s length must be above 0 and at most %1. Type one such as 0.75 or 7/8.</source>
        <translation>마디 길이는 0보다 크고 %1 이하여야 합니다. 0.75나 7/8처럼 입력하세요.</translation>
    </message>
    <message>
        <source>The value is not a finite number. Type a number such as 150 or 0.5.</source>
        <translation>값이 유한한 수가 아닙니다. 150이나 0.5 같은 수를 입력하세요.</translation>
    </message>
    <message>
        <source>A stretch takes two whole numbers from 1 to %1, such as 3:2.</source>
        <translation>늘이기/줄이기에는 3:2처럼 1 ~ %1 사이의 정수 두 개가 필요합니다.</translation>
    </message>
    <message>
        <source>A song holds at most %1 sounds. Add fewer.</source>
        <translation>한 곡의 키음은 %1개까지입니다. 더 적게 추가하세요.</translation>
    </message>
    <message>
        <source>Showing other branches would lose work. %1</source>
        <translation>다른 분기를 표시하면 작업 내용을 잃습니다. %1</translation>
    </message>
    <message>
        <source>A hidden branch is kept as BMS, which cannot hold a note in measure %1 as it is: its volume, lane or layering. Change that, or move it to the shared notes.</source>
        <translation>숨긴 분기는 BMS로 보존되는데, %1번 마디에 있는 노트의 음량, 레인 또는 겹침을 BMS로는 나타낼 수 없습니다. 그것을 바꾸거나 공통 노트로 옮기세요.</translation>
    </message>
    <message>
        <source>Only BMS has branches, and this chart belongs to a %1 file. Save it as BMS, and open that.</source>
        <translation>분기는 BMS에만 있는데 이 채보는 %1 파일의 것입니다. BMS로 저장한 뒤 그 파일을 여세요.</translation>
    </message>
    <message>
        <source>A #RANDOM needs one branch or more, and a place in a branch that is shown.</source>
        <translation>#RANDOM에는 하나 이상의 분기와, 표시 중인 분기 안의 위치가 필요합니다.</translation>
    </message>
    <message>
        <source>Only a chart that was read from BMS has an encoding to choose.</source>
        <translation>인코딩은 BMS에서 읽은 채보에서만 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>Read as %1, the file would have other notes.</source>
        <translation>%1 인코딩으로 읽으면 파일의 노트가 달라집니다.</translation>
    </message>
    <message>
        <source>The chart has notes in channels that %1 does not have, so it is shown as %2.</source>
        <translation>%1에 없는 채널에 노트가 있어 %2 레이아웃으로 표시합니다.</translation>
    </message>
    <message>
        <source>%1 belongs to no open block, and is ignored.</source>
        <translation>%1에 대응하는 블록이 없어 무시합니다.</translation>
    </message>
    <message>
        <source>This branch runs to the end of the file. Close it with %1.</source>
        <translation>이 분기가 파일 끝까지 이어집니다. %1 명령으로 닫으세요.</translation>
    </message>
    <message>
        <source>%1 needs a whole number.</source>
        <translation>%1에는 정수가 필요합니다.</translation>
    </message>
    <message>
        <source>A chart may have %1 branches, nested %2 deep. This one has more.</source>
        <translation>채보의 분기는 %1개, 중첩은 %2단계까지입니다. 이 채보는 그보다 많습니다.</translation>
    </message>
    <message>
        <source>This %1 has no value %2. Choose one from 1 to %3.</source>
        <translation>이 %1에는 %2 값이 없습니다. 1 ~ %3 중에서 고르세요.</translation>
    </message>
    <message>
        <source>The #IF before this one has no #ENDIF, and ends here.</source>
        <translation>앞의 #IF에 #ENDIF가 없어 여기서 끝납니다.</translation>
    </message>
    <message>
        <source>This #IF has no #RANDOM before it, so its lines never play.</source>
        <translation>이 #IF 앞에 #RANDOM이 없어 안의 줄은 재생되지 않습니다.</translation>
    </message>
    <message>
        <source>There is no text encoding named “%1”. Try UTF-8, Shift_JIS or windows-949.</source>
        <translation>“%1” 인코딩은 없습니다. UTF-8, Shift_JIS, windows-949를 사용해 보세요.</translation>
    </message>
    <message>
        <source>Only BMS has #RANDOM. The chosen branches are kept, and the lines of the others are left out (%1).</source>
        <translation>#RANDOM은 BMS에만 있습니다. 선택한 분기는 남고 다른 분기의 줄은 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>These BMS headers are left out: %1.</source>
        <translation>다음 BMS 헤더는 빠집니다: %1.</translation>
    </message>
    <message>
        <source>These BMS channels are left out: %1.</source>
        <translation>다음 BMS 채널은 빠집니다: %1.</translation>
    </message>
    <message>
        <source>BMS has no note volume, so notes play at full volume (%1).</source>
        <translation>BMS에는 노트 음량이 없어 최대 음량으로 납니다 (%1).</translation>
    </message>
    <message>
        <source>BMS has one note on a lane at a time, so the sounds of layered notes go to the background (%1).</source>
        <translation>BMS는 한 레인의 같은 위치에 노트를 하나만 둘 수 있어 겹친 노트의 소리는 BGM 레인으로 옮겨집니다 (%1).</translation>
    </message>
    <message>
        <source>In BMS a hold must end before the next in its lane starts, so holds are shortened (%1).</source>
        <translation>BMS에서 롱노트는 같은 레인의 다음 롱노트보다 먼저 끝나야 하므로 짧아집니다 (%1).</translation>
    </message>
    <message>
        <source>BMS has one hold style for a whole chart, so holds lose their own (%1).</source>
        <translation>BMS는 채보 전체에 롱노트 종류가 하나뿐이어서 개별 종류는 사라집니다 (%1).</translation>
    </message>
    <message>
        <source>In BMS a hold cannot end with the sound that it starts with, so such ends sound in the background (%1).</source>
        <translation>BMS에서는 롱노트 끝에서 시작과 같은 소리를 낼 수 없어 그 소리는 BGM 레인에서 납니다 (%1).</translation>
    </message>
    <message>
        <source>BMS counts damage in halves of a percent, so that of mines is rounded (%1).</source>
        <translation>BMS의 대미지는 0.5% 단위여서 지뢰의 대미지가 반올림됩니다 (%1).</translation>
    </message>
    <message>
        <source>BMS mines have no sound of their own, so mines lose theirs (%1).</source>
        <translation>BMS의 지뢰에는 개별 소리가 없어 지뢰의 소리는 사라집니다 (%1).</translation>
    </message>
    <message>
        <source>BMS has no channel for these lanes, so their notes are left out and their sounds go to the background: %1.</source>
        <translation>다음 레인은 BMS 채널이 없어 노트는 빠지고 소리는 BGM 레인으로 옮겨집니다: %1.</translation>
    </message>
    <message>
        <source>Positions that are too fine for a BMS line move by about a microsecond (%1).</source>
        <translation>BMS의 줄로 나타내기에 너무 세밀한 위치는 약 1마이크로초 이동합니다 (%1).</translation>
    </message>
    <message>
        <source>BMS ends with measure 999, so what lies beyond it is left out (%1).</source>
        <translation>BMS는 999번 마디까지여서 그 뒤는 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>BMS has 3,843 sounds at most, so the others are left out (%1).</source>
        <translation>BMS의 키음은 3,843개까지여서 나머지는 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>BMS has 3,843 tempos, stops, scroll factors or images at most, so events with others are left out (%1).</source>
        <translation>BMS의 템포, 정지, 스크롤 배율, 이미지는 각각 3,843개까지여서 나머지를 쓰는 이벤트는 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>BMS plays whole files only, so these slices and MIDI voices fall silent: %1.</source>
        <translation>BMS는 파일 전체만 재생하므로 다음 슬라이스와 MIDI 보이스는 무음이 됩니다: %1.</translation>
    </message>
    <message>
        <source>BMS has no music track, so %1 is left out. Place it as a background note to keep it.</source>
        <translation>BMS에는 음원 트랙이 없어 %1 파일은 빠집니다. 남기려면 BGM 레인에 노트로 놓으세요.</translation>
    </message>
    <message>
        <source>A BMS header has one line, so line breaks become spaces in %1.</source>
        <translation>BMS 헤더는 한 줄이어서 %1의 줄 바꿈은 공백이 됩니다.</translation>
    </message>
    <message>
        <source>BMS has no bookmarks, so they are left out (%1). A project file keeps them.</source>
        <translation>BMS에는 북마크가 없어 빠집니다 (%1). 프로젝트 파일에는 남습니다.</translation>
    </message>
    <message>
        <source>Lines of hidden branches or unknown channels go with the measures that were removed (%1).</source>
        <translation>숨긴 분기나 알 수 없는 채널의 줄은 삭제한 마디와 함께 사라집니다 (%1).</translation>
    </message>
    <message>
        <source>Halves of long notes, which other branches may complete, are in the way and are removed (%1).</source>
        <translation>다른 분기에서 짝이 맞을 수 있는 반쪽 롱노트는 방해가 되어 삭제됩니다 (%1).</translation>
    </message>
    <message>
        <source>The file goes from #LNTYPE 2 to #LNTYPE 1, which changes the long notes in lines of hidden branches (%1).</source>
        <translation>파일이 #LNTYPE 2에서 #LNTYPE 1로 바뀌어 숨긴 분기의 줄에 있는 롱노트가 달라집니다 (%1).</translation>
    </message>
    <message>
        <source>The file must become UTF-8 to hold its new text, and bytes that were not valid %1 are replaced. Reopen it with the right encoding first.</source>
        <translation>새 텍스트를 담으려면 파일을 UTF-8로 바꿔야 하며, %1에서 올바르지 않은 바이트는 대체됩니다. 먼저 맞는 인코딩으로 다시 여세요.</translation>
    </message>
    <message>
        <source>Read back, the file has other notes or events than the chart (%1). A branch may stand over shared ones there.</source>
        <translation>다시 읽으면 파일의 노트나 이벤트가 채보와 다릅니다 (%1). 분기가 공통 항목에 겹쳐 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The long note in lane %1 has no end, so players drop it. Place a hold or a tap there.</source>
        <translation>레인 %1의 롱노트에 끝이 없어 구동기가 버립니다. 그곳에 롱노트나 단노트를 놓으세요.</translation>
    </message>
    <message>
        <source>The line ends in half an object, which is ignored.</source>
        <translation>줄 끝의 오브젝트가 반쪽뿐이어서 무시합니다.</translation>
    </message>
    <message>
        <source>The line has characters that are no id. Their slots are left empty.</source>
        <translation>줄에 정의 번호가 아닌 글자가 있습니다. 그 자리는 비워 둡니다.</translation>
    </message>
    <message>
        <source>The chart has more than %1 notes or %2 events.</source>
        <translation>채보의 노트가 %1개를 넘거나 이벤트가 %2개를 넘습니다.</translation>
    </message>
    <message>
        <source>No %1%2 gives this object a value, so it is ignored. Define it, or remove the object.</source>
        <translation>이 오브젝트의 값을 정하는 %1%2 정의가 없어 무시합니다. 정의하거나 오브젝트를 삭제하세요.</translation>
    </message>
    <message>
        <source>A note in lane %1 stands on one of an earlier line, and replaces it. Remove one of them.</source>
        <translation>레인 %1의 노트가 앞 줄의 노트에 겹쳐 그것을 대체합니다. 하나를 삭제하세요.</translation>
    </message>
    <message>
        <source>A long note ends in lane %1, but none has begun. Add a note before it, or remove the end.</source>
        <translation>레인 %1에 롱노트의 끝이 있지만 시작이 없습니다. 앞에 노트를 놓거나 끝을 삭제하세요.</translation>
    </message>
    <message>
        <source>As BMS this chart would take more than %1 MB, because its positions are so fine. Snap the notes to a grid, or save in another format.</source>
        <translation>위치가 너무 세밀해서 BMS로는 %1 MB가 넘습니다. 노트를 그리드에 맞추거나 다른 형식으로 저장하세요.</translation>
    </message>
    <message>
        <source>%1 is read as %2, but players differ on it. Write just the number.</source>
        <translation>%1의 값을 %2(으)로 읽지만 구동기마다 다릅니다. 숫자만 쓰세요.</translation>
    </message>
    <message>
        <source>%1 needs a number, such as 0.75 or 150, and is ignored.</source>
        <translation>%1에는 0.75나 150 같은 수가 필요하므로 무시합니다.</translation>
    </message>
    <message>
        <source>%1 replaces line %2. Remove one of them.</source>
        <translation>%1 명령이 %2번째 줄을 대체합니다. 하나를 삭제하세요.</translation>
    </message>
    <message>
        <source>No #BPM gives a tempo above zero, so the chart starts at %1 BPM. Players differ: set the tempo.</source>
        <translation>0보다 큰 #BPM이 없어 채보가 %1 BPM으로 시작합니다. 구동기마다 다르니 템포를 설정하세요.</translation>
    </message>
    <message>
        <source>A measure&apos;s length must be above 0 and at most %1, so this one is ignored.</source>
        <translation>마디 길이는 0보다 크고 %1 이하여야 하므로 이 값은 무시합니다.</translation>
    </message>
    <message>
        <source>This measure length replaces that of line %1. Remove one of them.</source>
        <translation>이 마디 길이가 %1번째 줄의 것을 대체합니다. 하나를 삭제하세요.</translation>
    </message>
    <message>
        <source>Read as %1, this is not a BMS file: no line has a command such as #TITLE or #00111. Check the file and its extension.</source>
        <translation>%1 인코딩으로 읽으면 BMS 파일이 아닙니다. #TITLE이나 #00111 같은 명령이 있는 줄이 없습니다. 파일과 확장자를 확인하세요.</translation>
    </message>
    <message>
        <source>This is bmson under a BMS name, so the chart is empty. Rename it to end in .bmson.</source>
        <translation>BMS 이름이 붙은 bmson이어서 채보가 비어 있습니다. 확장자를 .bmson으로 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 must be %2, and is ignored.</source>
        <translation>%1의 값이 올바르지 않아 무시합니다. 올바른 값: %2.</translation>
    </message>
    <message>
        <source>36 or 62</source>
        <translation>36 또는 62</translation>
    </message>
    <message>
        <source>1 or 2</source>
        <translation>1 또는 2</translation>
    </message>
    <message>
        <source>an id such as ZZ</source>
        <translation>ZZ 같은 정의 번호</translation>
    </message>
    <message>
        <source>This line is not valid %1. Reopen the file with another encoding.</source>
        <translation>이 줄은 %1에서 올바르지 않습니다. 다른 인코딩으로 다시 여세요.</translation>
    </message>
    <message>
        <source>This line is ignored. A data line has a measure of three digits, a channel and a colon, as in #00111:0102.</source>
        <translation>이 줄은 무시합니다. 데이터 줄은 #00111:0102처럼 세 자리 마디 번호, 채널, 콜론으로 씁니다.</translation>
    </message>
    <message>
        <source>This line is ignored. Put a plain space between %1 and its value.</source>
        <translation>이 줄은 무시합니다. %1 명령과 값 사이에 일반 공백을 넣으세요.</translation>
    </message>
    <message>
        <source>The files that these headers name are left out: %1.</source>
        <translation>다음 헤더가 가리키는 파일은 빠집니다: %1.</translation>
    </message>
    <message>
        <source>%1 The file has %2 more of this kind.</source>
        <translation>%1 이 파일에는 같은 종류가 %2개 더 있습니다.</translation>
    </message>
    <message>
        <source>The file has more than %1 commands.</source>
        <translation>파일의 명령이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>The spaces in this line are ignored here, but most players misread them. Remove them.</source>
        <translation>이 줄의 공백은 여기서는 무시하지만 대부분의 구동기는 잘못 읽습니다. 삭제하세요.</translation>
    </message>
    <message>
        <source>This file cannot name the layout %1, so it will open as %2.</source>
        <translation>이 파일에는 %1 레이아웃을 지정할 수 없어 %2 레이아웃으로 열립니다.</translation>
    </message>
    <message>
        <source>Players will take this %1 chart for %2: only .pms files are popn-9k.</source>
        <translation>구동기는 이 %1 채보를 %2 채보로 봅니다. popn-9k는 .pms 파일뿐입니다.</translation>
    </message>
    <message>
        <source>BMS has no name for the layout %1, so players will take it for %2.</source>
        <translation>BMS에는 %1 레이아웃을 나타낼 방법이 없어 구동기는 %2 레이아웃으로 봅니다.</translation>
    </message>
    <message>
        <source>The mode &quot;%1&quot; is not known, so its lanes are shown as a plain row.</source>
        <translation>“%1” 모드를 알 수 없어 레인을 단순히 한 줄로 표시합니다.</translation>
    </message>
    <message>
        <source>The file has no positive &quot;init_bpm&quot;, so it starts at 130 BPM.</source>
        <translation>양수인 &quot;init_bpm&quot;이 없어 130 BPM으로 시작합니다.</translation>
    </message>
    <message>
        <source>Notes in lanes that the mode does not have are shown in the background (%1).</source>
        <translation>모드에 없는 레인의 노트는 BGM 레인에 표시합니다 (%1).</translation>
    </message>
    <message>
        <source>Mines and invisible notes outside the mode&apos;s lanes are not shown (%1).</source>
        <translation>모드의 레인 밖에 있는 지뢰와 투명 노트는 표시하지 않습니다 (%1).</translation>
    </message>
    <message>
        <source>Release sounds (&quot;up&quot;) where no hold ends were put in the background (%1).</source>
        <translation>롱노트의 끝이 없는 곳의 뗄 때 소리(&quot;up&quot;)는 BGM 레인에 놓았습니다 (%1).</translation>
    </message>
    <message>
        <source>sounds</source>
        <translation>키음 수</translation>
    </message>
    <message>
        <source>bmson cannot play MIDI voices, or slices out of their file&apos;s order. Their notes are left silent (%1).</source>
        <translation>bmson은 MIDI 보이스나 파일 순서와 다른 슬라이스를 재생할 수 없습니다. 해당 노트는 무음이 됩니다 (%1).</translation>
    </message>
    <message>
        <source>bmson has no note volumes. These notes play at full volume (%1).</source>
        <translation>bmson에는 노트 음량이 없습니다. 최대 음량으로 납니다 (%1).</translation>
    </message>
    <message>
        <source>bmson has no side tracks. Their notes go to the background, and their mines and invisible notes are left out (%1).</source>
        <translation>bmson에는 사이드 트랙이 없습니다. 그 노트는 BGM 레인으로 옮겨지고 지뢰와 투명 노트는 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>bmson has no note spacing. Its changes are left out (%1).</source>
        <translation>bmson에는 노트 간격이 없습니다. 그 변경은 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>bmson has no second image layer. Its images are left out (%1).</source>
        <translation>bmson에는 두 번째 이미지 레이어가 없습니다. 그 이미지는 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>Tempos and stops that are not positive do nothing, and are left out (%1).</source>
        <translation>양수가 아닌 템포와 정지는 효과가 없어 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>bmson has no bookmarks. They are left out (%1).</source>
        <translation>bmson에는 북마크가 없어 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>The music starts too long before the chart for bmson. Reduce the offset.</source>
        <translation>음원이 채보보다 너무 일찍 시작해 bmson으로 나타낼 수 없습니다. 오프셋을 줄이세요.</translation>
    </message>
    <message>
        <source>The music starts during a stop, where bmson has no place for it. Move the stop or the music.</source>
        <translation>음원이 정지 도중에 시작해 bmson으로 나타낼 수 없습니다. 정지나 음원을 옮기세요.</translation>
    </message>
    <message>
        <source>bmson cannot hold the values of these fields: %1.</source>
        <translation>다음 항목의 값은 bmson에 담을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>This JSON cannot be read as bmson: %1</source>
        <translation>이 JSON은 bmson으로 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>This is JSON but not bmson: it has no &quot;info&quot; object.</source>
        <translation>JSON이지만 bmson은 아닙니다. &quot;info&quot; 객체가 없습니다.</translation>
    </message>
    <message>
        <source>%1 (column %2)</source>
        <translation>%1 (%2번째 열)</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>파일이 비어 있습니다.</translation>
    </message>
    <message>
        <source>The text is not UTF-8, as bmson must be. Reopen it with the encoding that it was saved in.</source>
        <translation>bmson은 UTF-8이어야 하는데 그렇지 않습니다. 저장할 때 쓴 인코딩으로 다시 여세요.</translation>
    </message>
    <message>
        <source>The text is not valid JSON: %1. Correct it in a text editor.</source>
        <translation>올바른 JSON이 아닙니다: %1. 텍스트 편집기에서 고치세요.</translation>
    </message>
    <message>
        <source>A JSON string cannot hold a tab or line break. Write it as \t or \n.</source>
        <translation>JSON 문자열에는 탭이나 줄 바꿈을 넣을 수 없습니다. \t 또는 \n으로 쓰세요.</translation>
    </message>
    <message>
        <source>bmson needs %1 here. Correct the value in a text editor.</source>
        <translation>bmson에서 여기에 필요한 값: %1. 텍스트 편집기에서 값을 고치세요.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>a number from 0 to %1</source>
        <translation>0 ~ %1 사이의 숫자</translation>
    </message>
    <message>
        <source>fewer pulses</source>
        <translation>더 작은 펄스 수</translation>
    </message>
    <message>
        <source>a whole number of pulses</source>
        <translation>정수인 펄스 수</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>큰따옴표로 감싼 텍스트</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ]로 감싼 목록</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>{ }로 감싼 객체</translation>
    </message>
    <message>
        <source>events</source>
        <translation>이벤트 수</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>노트 수</translation>
    </message>
    <message>
        <source>sounds and images</source>
        <translation>소리와 이미지 수</translation>
    </message>
    <message>
        <source>pulses to a beat</source>
        <translation>한 박의 펄스 수</translation>
    </message>
    <message>
        <source>This is bmson 0.21. Save it as bmson 1.0 in BmsONE, then open that.</source>
        <translation>bmson 0.21입니다. BmsONE에서 bmson 1.0으로 저장한 뒤 그 파일을 여세요.</translation>
    </message>
    <message>
        <source>measures</source>
        <translation>마디 수</translation>
    </message>
    <message>
        <source>beats in one measure</source>
        <translation>한 마디의 박 수</translation>
    </message>
    <message>
        <source>No resolution that players accept fits every position and stop. Some are rounded (%1), and every time stays within 10 µs.</source>
        <translation>구동기가 받아들이는 해상도로는 모든 위치와 정지를 나타낼 수 없습니다. 일부를 반올림하며 (%1), 시간 오차는 모두 10 µs 이내입니다.</translation>
    </message>
    <message>
        <source>To keep times exact after rounding, the tempo is trimmed in some places (%1).</source>
        <translation>반올림 뒤에도 시간을 정확히 유지하려고 일부 템포를 미세 조정합니다 (%1).</translation>
    </message>
    <message>
        <source>Objects that had unknown fields were moved in time or removed, so those fields are left out (%1).</source>
        <translation>알 수 없는 필드가 있던 오브젝트가 이동되거나 삭제되어 그 필드는 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>This layout has no lane for channel %1, so a note is left out.</source>
        <translation>이 레이아웃에는 채널 %1의 레인이 없어 노트가 빠집니다.</translation>
    </message>
    <message>
        <source>This layout has no lane for channel %1, so a note goes to the background.</source>
        <translation>이 레이아웃에는 채널 %1의 레인이 없어 노트가 BGM 레인으로 옮겨집니다.</translation>
    </message>
    <message>
        <source>This chart has no sound number %1, so a note is silent.</source>
        <translation>이 채보에 %1번 키음이 없어 노트가 무음이 됩니다.</translation>
    </message>
    <message>
        <source>The clipboard holds no notes of BMSE or iBMSC.</source>
        <translation>클립보드에 BMSE나 iBMSC의 노트가 없습니다.</translation>
    </message>
    <message>
        <source>Line %1 of the clipboard is no note or event, and is left out.</source>
        <translation>클립보드의 %1번째 줄은 노트도 이벤트도 아니어서 빠집니다.</translation>
    </message>
    <message>
        <source>The clipboard holds more than %1 notes.</source>
        <translation>클립보드의 노트가 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>Some text is not valid in the file&apos;s encoding. Reopen the file with the encoding that it was saved in.</source>
        <translation>파일의 인코딩에 맞지 않는 텍스트가 있습니다. 저장할 때 쓴 인코딩으로 다시 여세요.</translation>
    </message>
    <message>
        <source>There is no text encoding called &quot;%1&quot;.</source>
        <translation>“%1” 인코딩은 없습니다.</translation>
    </message>
    <message>
        <source>The file has more than %1 %2, which is the limit. Split the chart, or look for a mistyped number.</source>
        <translation>파일의 %2가 한도(%1)를 넘습니다. 채보를 나누거나 잘못 입력한 숫자가 없는지 확인하세요.</translation>
    </message>
    <message>
        <source>The format has no place for these fields: %1.</source>
        <translation>이 형식에는 다음 항목을 담을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>The chart has %1 keys, and a layout has 1 to %2. Correct the key count in the file.</source>
        <translation>채보는 %1키인데 레이아웃은 1 ~ %2키입니다. 파일의 키 수를 고치세요.</translation>
    </message>
    <message>
        <source>The import does not keep: %1.</source>
        <translation>가져오지 않는 것: %1.</translation>
    </message>
    <message>
        <source>The file has no timing point, so the notes lie on a grid of 120 BPM.</source>
        <translation>파일에 타이밍 포인트가 없어 노트를 120 BPM 그리드에 놓습니다.</translation>
    </message>
    <message>
        <source>Timing points and marks that lie hours from the song were left out (%1).</source>
        <translation>곡에서 몇 시간이나 떨어진 타이밍 포인트와 표시를 뺐습니다 (%1).</translation>
    </message>
    <message>
        <source>seconds of notes</source>
        <translation>노트가 이어지는 초 수</translation>
    </message>
    <message>
        <source>Another file has the id &quot;%1&quot;. Change one of them.</source>
        <translation>다른 파일도 “%1” ID를 사용합니다. 둘 중 하나를 바꾸세요.</translation>
    </message>
    <message>
        <source>%1 must be an object in braces, such as {&quot;%2&quot;: …}.</source>
        <translation>%1: {&quot;%2&quot;: …}처럼 중괄호로 감싼 객체여야 합니다.</translation>
    </message>
    <message>
        <source>%1 has an unknown field &quot;%2&quot;. Its fields are %3.</source>
        <translation>%1에 알 수 없는 필드 &quot;%2&quot; 항목이 있습니다. 쓸 수 있는 필드: %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be %3.</source>
        <translation>%1: &quot;%2&quot;에 필요한 값: %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 ~ %2 사이의 정수</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it as UTF-8.</source>
        <translation>파일이 UTF-8 텍스트가 아닙니다. UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Check the commas, quotes and brackets up to here.</source>
        <translation>올바른 JSON이 아닙니다 (%1). 여기까지의 쉼표, 따옴표, 괄호를 확인하세요.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>a list of key names, such as [&quot;A&quot;, &quot;Space&quot;]</source>
        <translation>[&quot;A&quot;, &quot;Space&quot;] 같은 키 이름 목록</translation>
    </message>
    <message>
        <source>one line of 1 to 40 characters</source>
        <translation>1 ~ 40자의 한 줄</translation>
    </message>
    <message>
        <source>11 to 19 or 21 to 29</source>
        <translation>11 ~ 19 또는 21 ~ 29</translation>
    </message>
    <message>
        <source>its own, but an earlier lane has &quot;%1&quot; too</source>
        <translation>겹치지 않는 값 (&quot;%1&quot; 값은 앞의 레인에서 사용 중)</translation>
    </message>
    <message>
        <source>up to 40 letters, digits, hyphens and underscores</source>
        <translation>40자 이하의 영문자, 숫자, 하이픈, 밑줄</translation>
    </message>
    <message>
        <source>The layout</source>
        <translation>레이아웃</translation>
    </message>
    <message>
        <source>its own, but &quot;%1&quot; is built in</source>
        <translation>겹치지 않는 값 (&quot;%1&quot; 값은 기본 제공됨)</translation>
    </message>
    <message>
        <source>a list of 1 to %1 lanes</source>
        <translation>레인 1 ~ %1개의 목록</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>레인 %1</translation>
    </message>
    <message>
        <source>The file holds more than %1 notes. Export fewer tracks.</source>
        <translation>파일의 노트가 %1개를 넘습니다. 트랙을 줄여서 내보내세요.</translation>
    </message>
    <message>
        <source>Some names are in another text encoding, and show a replacement character. Open the file with that encoding to read them.</source>
        <translation>다른 인코딩으로 된 이름이 있어 대체 문자로 표시됩니다. 읽으려면 그 인코딩으로 파일을 여세요.</translation>
    </message>
    <message>
        <source>There is no text encoding called %1.</source>
        <translation>%1 인코딩은 없습니다.</translation>
    </message>
    <message>
        <source>The song has more than %1 measures. Shorten it.</source>
        <translation>곡이 %1마디를 넘습니다. 줄이세요.</translation>
    </message>
    <message>
        <source>The tempo changes more than %1 times. Thin it out.</source>
        <translation>템포 변경이 %1번을 넘습니다. 솎아 내세요.</translation>
    </message>
    <message>
        <source>The song lasts more than %1 hours. Shorten it.</source>
        <translation>곡이 %1시간을 넘습니다. 줄이세요.</translation>
    </message>
    <message>
        <source>The file has more than %1 different notes. Export fewer tracks.</source>
        <translation>파일의 서로 다른 노트가 %1종류를 넘습니다. 트랙을 줄여서 내보내세요.</translation>
    </message>
    <message>
        <source>A note inside a longer one of the same channel and pitch swaps its end with it (%1 such notes).</source>
        <translation>채널과 음높이가 같은 더 긴 노트 안에 있는 노트는 끝이 서로 바뀝니다 (%1개).</translation>
    </message>
    <message>
        <source>Notes that have no MIDI voice are left out (%1).</source>
        <translation>MIDI 보이스가 없는 노트는 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>MIDI has no lanes or holds: key notes keep only their sound (%1).</source>
        <translation>MIDI에는 레인도 롱노트도 없어 건반 노트는 소리만 남습니다 (%1).</translation>
    </message>
    <message>
        <source>Mines and invisible notes are left out (%1).</source>
        <translation>지뢰와 투명 노트는 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>Note volumes become part of the velocity (%1).</source>
        <translation>노트 음량은 벨로시티에 합쳐집니다 (%1).</translation>
    </message>
    <message>
        <source>Stops become extra beats of the same duration (%1).</source>
        <translation>정지는 같은 길이의 추가 박이 됩니다 (%1).</translation>
    </message>
    <message>
        <source>Scroll, spacing and image events are left out (%1).</source>
        <translation>스크롤, 간격, 이미지 이벤트는 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>Notes move to the nearest of %1 ticks in a beat.</source>
        <translation>노트는 한 박 %1틱 중 가장 가까운 위치로 이동합니다.</translation>
    </message>
    <message>
        <source>MIDI has no place for these fields: %1.</source>
        <translation>MIDI에는 다음 항목을 담을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Pitch bends</source>
        <translation>피치 벤드</translation>
    </message>
    <message>
        <source>Pan settings</source>
        <translation>팬 설정</translation>
    </message>
    <message>
        <source>Bank selections</source>
        <translation>뱅크 선택</translation>
    </message>
    <message>
        <source>Modulation, effects and other controllers</source>
        <translation>모듈레이션, 이펙트 등의 컨트롤러</translation>
    </message>
    <message>
        <source>Aftertouch messages</source>
        <translation>애프터터치</translation>
    </message>
    <message>
        <source>System-exclusive messages</source>
        <translation>시스템 익스클루시브</translation>
    </message>
    <message>
        <source>Lyrics and text</source>
        <translation>가사와 텍스트</translation>
    </message>
    <message>
        <source>%1 are not imported (%2 in the file).</source>
        <translation>%1: 가져오지 않습니다 (파일에 %2개).</translation>
    </message>
    <message>
        <source>The file holds more than %1 events. Export fewer tracks.</source>
        <translation>파일의 이벤트가 %1개를 넘습니다. 트랙을 줄여서 내보내세요.</translation>
    </message>
    <message>
        <source>The file is of MIDI type %1. Export it again as type 0 or 1.</source>
        <translation>MIDI 타입 %1 파일입니다. 타입 0이나 1로 다시 내보내세요.</translation>
    </message>
    <message>
        <source>The header gives no ticks to a beat. Export the file again.</source>
        <translation>헤더에 한 박의 틱 수가 없습니다. 다시 내보내세요.</translation>
    </message>
    <message>
        <source>This is not a Standard MIDI File: it has no MThd header.</source>
        <translation>MThd 헤더가 없어 표준 MIDI 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>Track %1 is damaged or cut off at byte %2, and is read up to there. Export the file again to get the rest.</source>
        <translation>트랙 %1의 %2번째 바이트가 손상되었거나 잘려 있어 거기까지만 읽습니다. 나머지를 얻으려면 다시 내보내세요.</translation>
    </message>
    <message>
        <source>The file holds no track. Export it again.</source>
        <translation>파일에 트랙이 없습니다. 다시 내보내세요.</translation>
    </message>
    <message>
        <source>Only %1 of the file&apos;s %2 tracks are there. Export it again to get the rest.</source>
        <translation>파일의 트랙 %2개 중 %1개만 있습니다. 나머지를 얻으려면 다시 내보내세요.</translation>
    </message>
    <message>
        <source>Lines that lack a number where osu! needs one were skipped (%1). Correct them in a text editor.</source>
        <translation>osu!에 필요한 숫자가 없는 줄을 건너뛰었습니다 (%1). 텍스트 편집기에서 고치세요.</translation>
    </message>
    <message>
        <source>This is not a whole osu! beatmap: it needs a [General] and a [HitObjects] section.</source>
        <translation>온전한 osu! 비트맵이 아닙니다. [General]과 [HitObjects] 섹션이 필요합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Correct it in a text editor.</source>
        <translation>“%1”: 숫자가 아닙니다. 텍스트 편집기에서 고치세요.</translation>
    </message>
    <message>
        <source>This beatmap is for %1, which has no columns. Only osu!mania beatmaps (Mode: 3) can be imported.</source>
        <translation>이 비트맵은 열이 없는 %1용입니다. osu!mania 비트맵(Mode: 3)만 가져올 수 있습니다.</translation>
    </message>
    <message>
        <source>an unknown mode</source>
        <translation>알 수 없는 모드</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>the preview time</source>
        <translation>미리 듣기 위치</translation>
    </message>
    <message>
        <source>health drain</source>
        <translation>체력 감소량</translation>
    </message>
    <message>
        <source>timing windows</source>
        <translation>판정 범위</translation>
    </message>
    <message>
        <source>romanised names</source>
        <translation>로마자 이름</translation>
    </message>
    <message>
        <source>breaks</source>
        <translation>휴식 구간</translation>
    </message>
    <message>
        <source>the storyboard</source>
        <translation>스토리보드</translation>
    </message>
    <message>
        <source>kiai time</source>
        <translation>키아이 타임</translation>
    </message>
    <message>
        <source>whistles, finishes and claps without a file</source>
        <translation>파일이 없는 휘슬·피니시·클랩</translation>
    </message>
    <message>
        <source>osu! has no side tracks, and at most 18 columns. Notes in other lanes keep only their sounds (%1).</source>
        <translation>osu!에는 사이드 트랙이 없고 열은 18개까지입니다. 다른 레인의 노트는 소리만 남습니다 (%1).</translation>
    </message>
    <message>
        <source>osu! has one note to a column and millisecond. The others keep only their sounds (%1).</source>
        <translation>osu!는 한 열의 같은 밀리초에 노트를 하나만 둡니다. 나머지는 소리만 남습니다 (%1).</translation>
    </message>
    <message>
        <source>osu! has no mines or invisible notes. They are left out (%1).</source>
        <translation>osu!에는 지뢰와 투명 노트가 없어 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>Background notes without a sound are left out (%1).</source>
        <translation>소리가 없는 BGM 노트는 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>osu! plays only whole files whose names have no comma, colon or quote. Other sounds are left out (%1).</source>
        <translation>osu!는 이름에 쉼표, 콜론, 따옴표가 없는 파일 전체만 재생합니다. 다른 소리는 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>osu! has volumes from 1% to 100%. Others are limited to that (%1).</source>
        <translation>osu!의 음량은 1% ~ 100%입니다. 그 밖의 값은 이 범위로 제한됩니다 (%1).</translation>
    </message>
    <message>
        <source>Sounds at the ends of holds play whether or not the hold is hit (%1).</source>
        <translation>롱노트 끝의 소리는 쳤는지와 상관없이 납니다 (%1).</translation>
    </message>
    <message>
        <source>osu! judges all holds alike. Their own styles are left out (%1).</source>
        <translation>osu!는 모든 롱노트를 똑같이 판정합니다. 개별 종류는 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>osu! has whole milliseconds. Notes finer than 1/64 of a measure move by up to 0.5 ms, and may not return to their positions (%1).</source>
        <translation>osu!의 시간은 밀리초 단위입니다. 1/64마디보다 세밀한 노트는 최대 0.5 ms 이동하며 원래 위치로 돌아오지 않을 수 있습니다 (%1).</translation>
    </message>
    <message>
        <source>osu! has no note spacing, and one video but no images in time. Such events are left out (%1).</source>
        <translation>osu!에는 노트 간격이 없고, 동영상은 하나뿐이며 시간별 이미지도 없습니다. 그런 이벤트는 빠집니다 (%1).</translation>
    </message>
    <message>
        <source>osu!&apos;s bookmarks have no names (%1).</source>
        <translation>osu!의 북마크에는 이름이 없습니다 (%1).</translation>
    </message>
    <message>
        <source>Line breaks become spaces in these fields: %1.</source>
        <translation>다음 항목의 줄 바꿈은 공백이 됩니다: %1.</translation>
    </message>
    <message>
        <source>The chart lasts over %1 hours, which is the limit for osu!mania. Shorten its stops or raise its tempo.</source>
        <translation>채보가 osu!mania의 한도인 %1시간을 넘습니다. 정지를 줄이거나 템포를 높이세요.</translation>
    </message>
    <message>
        <source>osu! has no stops. The notes keep their times, and scroll very slowly instead (%1).</source>
        <translation>osu!에는 정지가 없습니다. 노트의 시간은 유지되고 대신 아주 느리게 스크롤됩니다 (%1).</translation>
    </message>
    <message>
        <source>In osu! a tempo change starts a measure, so bar lines are added (%1).</source>
        <translation>osu!에서는 템포 변경이 마디를 시작하므로 마디선이 추가됩니다 (%1).</translation>
    </message>
    <message>
        <source>osu! scrolls at 0.01 to 10 times the speed. Other factors are limited to that (%1).</source>
        <translation>osu!의 스크롤 속도는 0.01 ~ 10배입니다. 그 밖의 배율은 이 범위로 제한됩니다 (%1).</translation>
    </message>
    <message>
        <source>notes and other items in all its charts</source>
        <translation>모든 채보의 노트 등 항목 수</translation>
    </message>
    <message>
        <source>bytes before compression</source>
        <translation>압축 전 바이트 수</translation>
    </message>
    <message>
        <source>a fraction is out of range</source>
        <translation>분수가 범위를 벗어남</translation>
    </message>
    <message>
        <source>its content ends early</source>
        <translation>내용이 일찍 끝남</translation>
    </message>
    <message>
        <source>items</source>
        <translation>항목 수</translation>
    </message>
    <message>
        <source>notes in a chart</source>
        <translation>한 채보의 노트 수</translation>
    </message>
    <message>
        <source>events in a chart</source>
        <translation>한 채보의 이벤트 수</translation>
    </message>
    <message>
        <source>charts</source>
        <translation>채보 수</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>레인 수</translation>
    </message>
    <message>
        <source>a number is out of range</source>
        <translation>숫자가 범위를 벗어남</translation>
    </message>
    <message>
        <source>a number has no end</source>
        <translation>숫자에 끝이 없음</translation>
    </message>
    <message>
        <source>it has a header field that does not exist</source>
        <translation>존재하지 않는 헤더 항목이 있음</translation>
    </message>
    <message>
        <source>its notes are out of order</source>
        <translation>노트 순서가 맞지 않음</translation>
    </message>
    <message>
        <source>a measure is out of range</source>
        <translation>마디가 범위를 벗어남</translation>
    </message>
    <message>
        <source>there is more after its last chart</source>
        <translation>마지막 채보 뒤에 데이터가 더 있음</translation>
    </message>
    <message>
        <source>The project holds %1, which a project file cannot.</source>
        <translation>프로젝트 파일에 담을 수 없는 내용이 있습니다: %1.</translation>
    </message>
    <message>
        <source>a layout with no lanes or too many</source>
        <translation>레인이 없거나 너무 많은 레이아웃</translation>
    </message>
    <message>
        <source>background columns</source>
        <translation>BGM 레인 수</translation>
    </message>
    <message>
        <source>a note outside its layout</source>
        <translation>레이아웃 밖의 노트</translation>
    </message>
    <message>
        <source>a note before the song</source>
        <translation>곡 시작 전의 노트</translation>
    </message>
    <message>
        <source>a sound id past the limit</source>
        <translation>한도를 넘는 키음 번호</translation>
    </message>
    <message>
        <source>an event with no place or value</source>
        <translation>위치나 값이 없는 이벤트</translation>
    </message>
    <message>
        <source>a tempo or offset that is not a number</source>
        <translation>숫자가 아닌 템포나 오프셋</translation>
    </message>
    <message>
        <source>no chart</source>
        <translation>채보가 없는 곡</translation>
    </message>
    <message>
        <source>a sound with values out of range</source>
        <translation>값이 범위를 벗어난 키음</translation>
    </message>
    <message>
        <source>two charts with one id</source>
        <translation>ID가 같은 두 채보</translation>
    </message>
    <message>
        <source>is damaged: %1. Open a backup or an earlier save instead.</source>
        <translation>손상되었습니다: %1. 백업이나 저장 기록을 여세요.</translation>
    </message>
    <message>
        <source>The project is past the limit of %1 %2.</source>
        <translation>프로젝트의 %2가 한도(%1)를 넘습니다.</translation>
    </message>
    <message>
        <source>is not a Chartwright project. If it is a chart, give it the extension of its format.</source>
        <translation>Chartwright 프로젝트가 아닙니다. 채보라면 그 형식의 확장자를 붙이세요.</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>중간에 잘림</translation>
    </message>
    <message>
        <source>is a project of format version %1, and this Chartwright reads up to version %2. Open it with a newer Chartwright.</source>
        <translation>형식 버전 %1의 프로젝트인데 이 Chartwright는 버전 %2까지 읽습니다. 더 새로운 Chartwright로 여세요.</translation>
    </message>
    <message>
        <source>its header is not valid</source>
        <translation>헤더가 올바르지 않음</translation>
    </message>
    <message>
        <source>is protected by a passphrase. Give it to open the project.</source>
        <translation>암호로 보호되어 있습니다. 프로젝트를 열려면 암호를 입력하세요.</translation>
    </message>
    <message>
        <source>has another passphrase than the one given.</source>
        <translation>입력한 암호가 맞지 않습니다.</translation>
    </message>
    <message>
        <source>its key is not valid</source>
        <translation>키가 올바르지 않음</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>바이트 수</translation>
    </message>
    <message>
        <source>its header fails the integrity check</source>
        <translation>헤더의 무결성 검사 실패</translation>
    </message>
    <message>
        <source>its content fails the integrity check</source>
        <translation>내용의 무결성 검사 실패</translation>
    </message>
    <message>
        <source>its content does not unpack within the size limit</source>
        <translation>내용을 크기 한도 안에서 풀 수 없음</translation>
    </message>
    <message>
        <source>Notes in lanes that the mode does not have were left out (%1).</source>
        <translation>모드에 없는 레인의 노트를 뺐습니다 (%1).</translation>
    </message>
    <message>
        <source>Notes name samples that the map does not list, and are silent (%1).</source>
        <translation>맵의 목록에 없는 샘플을 가리키는 노트는 무음이 됩니다 (%1).</translation>
    </message>
    <message>
        <source>Quaver needs %1 here. Correct the value or its indentation in a text editor.</source>
        <translation>Quaver에서 여기에 필요한 값: %1. 텍스트 편집기에서 값이나 들여쓰기를 고치세요.</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>named values</source>
        <translation>이름이 있는 값</translation>
    </message>
    <message>
        <source>This is not a Quaver map: it needs a line such as &quot;Mode: Keys4&quot;.</source>
        <translation>Quaver 맵이 아닙니다. &quot;Mode: Keys4&quot; 같은 줄이 필요합니다.</translation>
    </message>
    <message>
        <source>editor layers</source>
        <translation>편집기 레이어</translation>
    </message>
    <message>
        <source>the scroll speeds of timing groups</source>
        <translation>타이밍 그룹의 스크롤 속도</translation>
    </message>
    <message>
        <source>the lengths of mines</source>
        <translation>지뢰의 길이</translation>
    </message>
    <message>
        <source>whistles, finishes and claps</source>
        <translation>휘슬·피니시·클랩</translation>
    </message>
    <message>
        <source>tempos that are zero, negative or infinite</source>
        <translation>0·음수·무한대인 템포</translation>
    </message>
    <message>
        <source>the hiding of bar lines</source>
        <translation>마디선 숨김</translation>
    </message>
    <message>
        <source>A Quaver map may be %1 MiB long, and this one is longer. Split the chart.</source>
        <translation>Quaver 맵은 %1 MiB까지인데 이 맵은 더 큽니다. 채보를 나누세요.</translation>
    </message>
    <message>
        <source>The YAML aliases repeat far more than the file holds. Save the map again in Quaver.</source>
        <translation>YAML 별칭의 반복이 파일 내용에 비해 너무 많습니다. Quaver에서 맵을 다시 저장하세요.</translation>
    </message>
    <message>
        <source>values</source>
        <translation>값의 수</translation>
    </message>
    <message>
        <source>levels of nesting</source>
        <translation>중첩 단계 수</translation>
    </message>
    <message>
        <source>The text is not valid YAML: %1. Correct it in a text editor.</source>
        <translation>올바른 YAML이 아닙니다: %1. 텍스트 편집기에서 고치세요.</translation>
    </message>
    <message>
        <source>Fake notes, and notes that a warp skips, cannot be hit and were left out (%1).</source>
        <translation>페이크 노트와 워프로 건너뛰는 노트는 칠 수 없어 뺐습니다 (%1).</translation>
    </message>
    <message>
        <source>Holds that have no end became taps (%1). Add a 3 where each should end.</source>
        <translation>끝이 없는 롱노트를 단노트로 바꿨습니다 (%1). 끝날 위치에 3을 넣으세요.</translation>
    </message>
    <message>
        <source>Ends of holds that have no start were left out (%1).</source>
        <translation>시작이 없는 롱노트의 끝을 뺐습니다 (%1).</translation>
    </message>
    <message>
        <source>Letters that stand for no kind of note were left out (%1).</source>
        <translation>어떤 노트도 뜻하지 않는 글자를 뺐습니다 (%1).</translation>
    </message>
    <message>
        <source>Notes name key sounds that #KEYSOUNDS does not list, and are silent (%1).</source>
        <translation>#KEYSOUNDS에 없는 키음을 가리키는 노트는 무음이 됩니다 (%1).</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>열 수</translation>
    </message>
    <message>
        <source>attacks</source>
        <translation>어택</translation>
    </message>
    <message>
        <source>rolls, which become holds</source>
        <translation>롤 (롱노트가 됨)</translation>
    </message>
    <message>
        <source>lifts, which become taps</source>
        <translation>리프트 (단노트가 됨)</translation>
    </message>
    <message>
        <source>Tempos of zero and metres that are not positive were ignored (%1).</source>
        <translation>0인 템포와 양수가 아닌 박자를 무시했습니다 (%1).</translation>
    </message>
    <message>
        <source>seconds of offset</source>
        <translation>오프셋의 초 수</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Timing is written as in 0=120.5,16=140. Correct it in a text editor.</source>
        <translation>“%1”: 숫자가 아닙니다. 타이밍은 0=120.5,16=140처럼 씁니다. 텍스트 편집기에서 고치세요.</translation>
    </message>
    <message>
        <source>The file has no tempo. Add a line such as #BPMS:0=120;</source>
        <translation>파일에 템포가 없습니다. 다음과 같은 줄을 추가하세요: #BPMS:0=120;</translation>
    </message>
    <message>
        <source>the origin</source>
        <translation>원작</translation>
    </message>
    <message>
        <source>the displayed tempo</source>
        <translation>표시용 템포</translation>
    </message>
    <message>
        <source>the CD title</source>
        <translation>CD 타이틀</translation>
    </message>
    <message>
        <source>lyrics</source>
        <translation>가사</translation>
    </message>
    <message>
        <source>background changes</source>
        <translation>배경 전환</translation>
    </message>
    <message>
        <source>foreground changes</source>
        <translation>전경 전환</translation>
    </message>
    <message>
        <source>tick counts</source>
        <translation>틱 수</translation>
    </message>
    <message>
        <source>combo factors</source>
        <translation>콤보 배율</translation>
    </message>
    <message>
        <source>The file has no chart: a StepMania file needs a #NOTES tag.</source>
        <translation>파일에 채보가 없습니다. StepMania 파일에는 #NOTES 태그가 필요합니다.</translation>
    </message>
    <message>
        <source>#NOTES needs a style, description, difficulty, meter and radar values, each with a colon, before its rows. Correct it in a text editor.</source>
        <translation>#NOTES의 행 앞에는 스타일, 설명, 난이도, 레벨, 레이더 값이 각각 콜론과 함께 있어야 합니다. 텍스트 편집기에서 고치세요.</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>일반 파일이 아님</translation>
    </message>
    <message>
        <source>is %1 bytes long, and the limit is %2.</source>
        <translation>크기가 %1바이트로 한도(%2)를 넘습니다.</translation>
    </message>
    <message>
        <source>cannot be written: %1. Nothing was overwritten.</source>
        <translation>쓸 수 없습니다: %1. 아무것도 덮어쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>line %1: </source>
        <translation>%1번째 줄: </translation>
    </message>
    <message>
        <source>measure %1: </source>
        <translation>마디 %1: </translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>부제</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>아티스트</translation>
    </message>
    <message>
        <source>Subartist</source>
        <translation>서브 아티스트</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>장르</translation>
    </message>
    <message>
        <source>Maker</source>
        <translation>채보 제작자</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>코멘트</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경 이미지</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>배너</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>음원</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 듣기</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>커버</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>TOTAL</translation>
    </message>
    <message>
        <source>Hold style</source>
        <translation>롱노트 종류</translation>
    </message>
    <message>
        <source>holds %1 sound files, and a song starts from %2 stems at most. Pick the music or the stems among them. For key sounds, start an empty song and add them to its sound list.</source>
        <translation>소리 파일이 %1개 있는데 곡을 시작할 스템은 %2개까지입니다. 그중에서 음원이나 스템을 고르세요. 키음이라면 빈 곡을 만들어 키음 목록에 추가하세요.</translation>
    </message>
    <message>
        <source>A song starts from one music file, one MIDI file, or stems that are all in one folder.</source>
        <translation>곡은 음원 파일 하나, MIDI 파일 하나, 또는 한 폴더에 있는 스템으로 시작합니다.</translation>
    </message>
    <message>
        <source>There are no sound files there. Pick the folder that holds the stems themselves.</source>
        <translation>그곳에는 소리 파일이 없습니다. 스템이 바로 들어 있는 폴더를 고르세요.</translation>
    </message>
    <message>
        <source>a pack&apos;s name must end in %1.</source>
        <translation>팩의 확장자는 %1이어야 합니다.</translation>
    </message>
    <message>
        <source>a key needs a name of its own, such as keys/game.</source>
        <translation>키에는 keys/game 같은 고유한 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>already exists, and a key is never overwritten. Pick another name.</source>
        <translation>이미 있으며, 키는 덮어쓰지 않습니다. 다른 이름을 고르세요.</translation>
    </message>
    <message>
        <source>%1 has #RANDOM branches, and the pack holds only those now chosen.</source>
        <translation>%1에 #RANDOM 분기가 있으며 팩에는 지금 선택한 분기만 들어갑니다.</translation>
    </message>
    <message>
        <source>%1 was not found, and the pack goes without it.</source>
        <translation>%1 파일을 찾지 못해 팩에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>In all, %1 sounds were not found.</source>
        <translation>소리를 모두 %1개 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>In all, %1 images were not found.</source>
        <translation>이미지를 모두 %1개 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>lies outside the song&apos;s folder.</source>
        <translation>곡 폴더 밖에 있습니다.</translation>
    </message>
    <message>
        <source>is not named as a sound, an image or a film.</source>
        <translation>소리, 이미지, 동영상의 이름이 아닙니다.</translation>
    </message>
    <message>
        <source>The song&apos;s fields are too long for a pack. Shorten them.</source>
        <translation>곡의 항목이 너무 길어 팩에 담을 수 없습니다. 줄이세요.</translation>
    </message>
    <message>
        <source>MIDI voices go in as numbers. Have them rendered if the game has no synthesiser.</source>
        <translation>MIDI 보이스는 숫자로 들어갑니다. 게임에 신시사이저가 없다면 소리로 렌더링하세요.</translation>
    </message>
    <message>
        <source>this pack was not exported to the key %1. Use the private half of a key that it was exported to.</source>
        <translation>이 팩은 %1 키용으로 내보낸 것이 아닙니다. 내보낼 때 지정한 키의 개인 키를 사용하세요.</translation>
    </message>
    <message>
        <source>its header does not fit its key</source>
        <translation>헤더가 키와 맞지 않음</translation>
    </message>
    <message>
        <source>this content key does not open this pack. Every export has its own.</source>
        <translation>이 콘텐츠 키로는 이 팩을 열 수 없습니다. 키는 내보낼 때마다 다릅니다.</translation>
    </message>
    <message>
        <source>its catalogue names what is not there</source>
        <translation>카탈로그가 없는 항목을 가리킴</translation>
    </message>
    <message>
        <source>there is no chart %1: the pack holds %2, numbered from 0.</source>
        <translation>%1번 채보는 없습니다. 팩에는 %2개가 있으며 번호는 0부터입니다.</translation>
    </message>
    <message>
        <source>chart %1 names what is not there</source>
        <translation>%1번 채보가 없는 항목을 가리킴</translation>
    </message>
    <message>
        <source>there is no asset %1: the pack holds %2, numbered from 0.</source>
        <translation>%1번 에셋은 없습니다. 팩에는 %2개가 있으며 번호는 0부터입니다.</translation>
    </message>
    <message>
        <source>part %1 does not fit its key</source>
        <translation>%1번 파트가 키와 맞지 않음</translation>
    </message>
    <message>
        <source>part %1 is malformed</source>
        <translation>%1번 파트의 형식이 잘못됨</translation>
    </message>
    <message>
        <source>this is not a chart pack. Make one with chartwright-cli export.</source>
        <translation>채보 팩이 아닙니다. chartwright-cli export로 만드세요.</translation>
    </message>
    <message>
        <source>this pack is of version %1, and this reader knows version %2. Update it.</source>
        <translation>이 팩은 버전 %1인데 이 리더는 버전 %2까지 압니다. 업데이트하세요.</translation>
    </message>
    <message>
        <source>its header is malformed</source>
        <translation>헤더의 형식이 잘못됨</translation>
    </message>
    <message>
        <source>this pack is not signed. Export it again with the author&apos;s key.</source>
        <translation>이 팩은 서명되지 않았습니다. 제작자 키로 다시 내보내세요.</translation>
    </message>
    <message>
        <source>this pack names the key %1 as its signer, and not the author&apos;s key %2.</source>
        <translation>이 팩의 서명자는 %1 키이며 제작자의 %2 키가 아닙니다.</translation>
    </message>
    <message>
        <source>its signature does not fit its header</source>
        <translation>서명이 헤더와 맞지 않음</translation>
    </message>
    <message>
        <source>it is not as long as its header says</source>
        <translation>길이가 헤더에 적힌 것과 다름</translation>
    </message>
    <message>
        <source>its table of parts does not fit its header</source>
        <translation>파트 표가 헤더와 맞지 않음</translation>
    </message>
    <message>
        <source>a part has an impossible size</source>
        <translation>불가능한 크기의 파트가 있음</translation>
    </message>
    <message>
        <source>its parts do not fill it</source>
        <translation>파트의 합이 전체와 맞지 않음</translation>
    </message>
    <message>
        <source>cannot be read to its end.</source>
        <translation>끝까지 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>part %1 does not fit its digest</source>
        <translation>%1번 파트가 다이제스트와 맞지 않음</translation>
    </message>
    <message>
        <source>this pack was changed or damaged: %1. Get a fresh copy.</source>
        <translation>이 팩은 변조되었거나 손상되었습니다: %1. 새 사본을 받으세요.</translation>
    </message>
    <message>
        <source>A pack goes to between 1 and %1 game keys, and %2 were given.</source>
        <translation>팩에 지정할 수 있는 게임 키는 1 ~ %1개인데 %2개가 지정되었습니다.</translation>
    </message>
    <message>
        <source>The preview would start at %1 seconds, after the song has ended. Start it earlier.</source>
        <translation>미리 듣기 시작 위치인 %1초는 곡이 끝난 뒤입니다. 더 일찍 시작하세요.</translation>
    </message>
    <message>
        <source>%1 Until then it is left out.</source>
        <translation>%1 그때까지는 빠집니다.</translation>
    </message>
    <message>
        <source>Sounds or images are missing (%1, such as &quot;%2&quot;), so the release lacks them too.</source>
        <translation>누락된 소리나 이미지가 있어 (%1개, “%2” 등) 배포본에도 빠집니다.</translation>
    </message>
    <message>
        <source>nothing was written, because the song has errors. Mend them first.</source>
        <translation>곡에 오류가 있어 아무것도 쓰지 않았습니다. 먼저 고치세요.</translation>
    </message>
    <message>
        <source>nothing was written, because the charts name files that are not the song&apos;s own. Copy those that belong to it into its folder.</source>
        <translation>채보가 이 곡의 것이 아닌 파일을 참조해 아무것도 쓰지 않았습니다. 곡에 속하는 파일은 곡 폴더로 복사하세요.</translation>
    </message>
    <message>
        <source>cannot be copied: %1.</source>
        <translation>복사할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>cannot be written as a zip archive: %1.</source>
        <translation>zip 압축 파일로 쓸 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>it failed</source>
        <translation>실패함</translation>
    </message>
    <message>
        <source>The notes of that MIDI file overlap. Pick the note sheet that was exported for the DAW.</source>
        <translation>그 MIDI 파일은 노트가 겹칩니다. DAW용으로 내보낸 노트 시트를 고르세요.</translation>
    </message>
    <message>
        <source>The render ends before the sheet&apos;s last note, at %1 s. Render all of it, at %2 BPM.</source>
        <translation>렌더링이 시트의 마지막 노트(%1초)보다 먼저 끝납니다. %2 BPM으로 전체를 렌더링하세요.</translation>
    </message>
    <message>
        <source>The render still sounds long after the sheet&apos;s last note. Render the sheet alone, from its start, at %1 BPM.</source>
        <translation>렌더링이 시트의 마지막 노트보다 한참 뒤까지 소리를 냅니다. 시트만 처음부터 %1 BPM으로 렌더링하세요.</translation>
    </message>
    <message>
        <source>None of these notes has a MIDI voice.</source>
        <translation>이 노트들에는 MIDI 보이스가 없습니다.</translation>
    </message>
    <message>
        <source>These %1 voices would take over an hour to play. Select one track&apos;s notes at a time.</source>
        <translation>이 보이스 %1개를 재생하면 한 시간이 넘습니다. 한 번에 한 트랙의 노트만 선택하세요.</translation>
    </message>
    <message>
        <source>The render is silent. Render the sheet again.</source>
        <translation>렌더링이 무음입니다. 시트를 다시 렌더링하세요.</translation>
    </message>
    <message>
        <source>This song has none of the sheet&apos;s voices. Export a new note sheet, and render that.</source>
        <translation>이 곡에는 시트의 보이스가 하나도 없습니다. 새 노트 시트를 내보내 렌더링하세요.</translation>
    </message>
    <message>
        <source>A song holds at most %1 sounds. Use a coarser grid.</source>
        <translation>한 곡의 키음은 %1개까지입니다. 더 성긴 그리드를 사용하세요.</translation>
    </message>
    <message>
        <source>That would make more slices or measures than a song can hold. Use a coarser grid or a shorter stem.</source>
        <translation>슬라이스나 마디 수가 한 곡의 한도를 넘습니다. 더 성긴 그리드나 더 짧은 스템을 사용하세요.</translation>
    </message>
    <message>
        <source>The stem has no sound after the start of the song. Check the file and its offset.</source>
        <translation>곡이 시작된 뒤로 스템에 소리가 없습니다. 파일과 오프셋을 확인하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>“%1”: 알 수 없는 인코딩입니다.</translation>
    </message>
    <message>
        <source>cannot be read: it is not a regular file.</source>
        <translation>읽을 수 없습니다: 일반 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>holds more than %1 files.</source>
        <translation>파일이 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>would write &quot;%1&quot; outside its own folder, so it was not unpacked.</source>
        <translation>“%1” 파일을 폴더 밖에 쓰려고 하므로 압축을 풀지 않았습니다.</translation>
    </message>
    <message>
        <source>is damaged: &quot;%1&quot; is larger than it says. Download it again.</source>
        <translation>손상되었습니다: “%1” 파일이 적힌 것보다 큽니다. 다시 내려받으세요.</translation>
    </message>
    <message>
        <source>cannot be unpacked as a zip archive: %1. Unpack it yourself, and open the song&apos;s folder.</source>
        <translation>zip 압축 파일로 풀 수 없습니다: %1. 직접 압축을 푼 뒤 곡 폴더를 여세요.</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>손상됨</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 bytes.</source>
        <translation>압축을 풀면 한도인 %1바이트를 넘습니다.</translation>
    </message>
    <message>
        <source>cannot be made to unpack the archive in: %1.</source>
        <translation>압축을 풀 폴더로 만들 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>is in the way of a new sound file. Nothing was overwritten. Save again.</source>
        <translation>새 소리 파일과 이름이 겹칩니다. 아무것도 덮어쓰지 않았습니다. 다시 저장하세요.</translation>
    </message>
    <message>
        <source>Fields that only bmson keeps are left out (%1, such as &quot;%2&quot;).</source>
        <translation>bmson에만 담을 수 있는 필드는 빠집니다 (%1개, “%2” 등).</translation>
    </message>
    <message>
        <source>Chartwright project</source>
        <translation>Chartwright 프로젝트</translation>
    </message>
    <message>
        <source>is an encrypted pack, which only the game can open, with its private key. To edit the song, open the project that it was exported from.</source>
        <translation>암호화된 팩이어서 개인 키를 가진 게임만 열 수 있습니다. 곡을 편집하려면 내보낼 때 쓴 프로젝트를 여세요.</translation>
    </message>
    <message>
        <source>has no extension of a chart. Open a song folder, a zip archive, or one of these: %1.</source>
        <translation>채보의 확장자가 아닙니다. 곡 폴더, zip 압축 파일 또는 다음 중 하나를 여세요: %1.</translation>
    </message>
    <message>
        <source>is a pack, which needs the game&apos;s public key. Use export.</source>
        <translation>팩에는 게임의 공개 키가 필요합니다. 내보내기를 사용하세요.</translation>
    </message>
    <message>
        <source>has no extension of a format that can be written. Use one of these: %1.</source>
        <translation>쓸 수 있는 형식의 확장자가 아닙니다. 다음 중 하나를 사용하세요: %1.</translation>
    </message>
    <message>
        <source>A project holds up to %1 charts, and these are %2. Open fewer at once.</source>
        <translation>프로젝트의 채보는 %1개까지인데 %2개입니다. 한 번에 더 적게 여세요.</translation>
    </message>
    <message>
        <source>holds several projects. Open one of them.</source>
        <translation>프로젝트가 여러 개 있습니다. 그중 하나를 여세요.</translation>
    </message>
    <message>
        <source>bytes in all its charts</source>
        <translation>모든 채보의 바이트 수</translation>
    </message>
    <message>
        <source>holds several songs, such as &quot;%1&quot; and &quot;%2&quot;. Open the folder of one.</source>
        <translation>“%1”, “%2” 등 곡이 여러 개 있습니다. 한 곡의 폴더를 여세요.</translation>
    </message>
    <message>
        <source>holds no chart or project that Chartwright can open.</source>
        <translation>Chartwright로 열 수 있는 채보나 프로젝트가 없습니다.</translation>
    </message>
    <message>
        <source>cannot be written to.</source>
        <translation>쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The file was saved, but its earlier content was not kept.</source>
        <translation>파일은 저장했지만 이전 내용을 기록에 남기지 못했습니다.</translation>
    </message>
    <message>
        <source>The file was saved, but not all its earlier saves have its passphrase.</source>
        <translation>파일은 저장했지만 일부 저장 기록에는 같은 암호를 걸지 못했습니다.</translation>
    </message>
    <message>
        <source>A %1 file holds one chart, &quot;%2&quot;. The project&apos;s other charts (%3) are left out.</source>
        <translation>%1 파일에는 “%2” 채보 하나만 담깁니다. 프로젝트의 다른 채보(%3)는 빠집니다.</translation>
    </message>
    <message>
        <source>Files outside the song&apos;s folder are not copied (%1, such as &quot;%2&quot;). Move them into it.</source>
        <translation>곡 폴더 밖의 파일은 복사되지 않습니다 (%1개, “%2” 등). 곡 폴더로 옮기세요.</translation>
    </message>
    <message>
        <source>Other files in the target folder have the names of the song&apos;s own (%1, such as &quot;%2&quot;). They stay, and would be used instead. Choose an empty folder.</source>
        <translation>대상 폴더에 이 곡의 파일과 이름이 같은 다른 파일이 있습니다 (%1개, “%2” 등). 그 파일이 남아 대신 쓰이게 됩니다. 빈 폴더를 고르세요.</translation>
    </message>
    <message>
        <source>A project holds up to %1 sounds. Open fewer charts at once.</source>
        <translation>프로젝트의 키음은 %1개까지입니다. 한 번에 여는 채보를 줄이세요.</translation>
    </message>
    <message>
        <source>The bar line cannot go that far, since the tempo beside it would change more than fourfold. Drag it less far, or remove the tempo change next to it.</source>
        <translation>옆의 템포가 네 배 넘게 바뀌므로 마디선을 그만큼 옮길 수 없습니다. 덜 드래그하거나 옆의 템포 변경을 삭제하세요.</translation>
    </message>
    <message>
        <source>The chart would take %1 pages, and the limit is %2. Look for a stray note at its end.</source>
        <translation>채보가 %1쪽이 되어 한도(%2)를 넘습니다. 끝에 잘못 놓인 노트가 없는지 확인하세요.</translation>
    </message>
    <message>
        <source>The chart has more than %1 measures, which is too many to draw. Look for a stray note at its end.</source>
        <translation>채보가 %1마디를 넘어 그릴 수 없습니다. 끝에 잘못 놓인 노트가 없는지 확인하세요.</translation>
    </message>
    <message>
        <source>A slice cannot be larger than 4 GB. Cut it again.</source>
        <translation>슬라이스는 4 GB를 넘을 수 없습니다. 더 자르세요.</translation>
    </message>
    <message>
        <source>A stem cannot be cut in the temporary folder: %1.</source>
        <translation>임시 폴더에서 스템을 자를 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Pick a branch of a #RANDOM block under “New notes go to” first.</source>
        <translation>먼저 “새 노트의 배치 위치”에서 #RANDOM 블록의 분기를 고르세요.</translation>
    </message>
    <message>
        <source>Other branches rely on this block, so it cannot go alone. Close each with #ENDIF and #ENDRANDOM in a text editor.</source>
        <translation>다른 분기가 이 블록에 의존하므로 이것만 삭제할 수 없습니다. 텍스트 편집기에서 각각 #ENDIF와 #ENDRANDOM으로 닫으세요.</translation>
    </message>
    <message>
        <source>Hidden branches and unknown channels cannot follow this change. %1</source>
        <translation>숨긴 분기와 알 수 없는 채널은 이 변경을 따라갈 수 없습니다. %1</translation>
    </message>
    <message>
        <source>They would pass measure 999, where BMS ends.</source>
        <translation>BMS의 끝인 999번 마디를 넘게 됩니다.</translation>
    </message>
    <message>
        <source>Two of their objects would fall on one place in measure %1.</source>
        <translation>%1번 마디에서 오브젝트 둘이 같은 위치에 겹치게 됩니다.</translation>
    </message>
    <message>
        <source>Their holds are of #LNTYPE 2. Insert or remove whole measures instead.</source>
        <translation>그 롱노트는 #LNTYPE 2입니다. 대신 마디 단위로 삽입하거나 삭제하세요.</translation>
    </message>
    <message>
        <source>A chart or the song&apos;s fields are too large for a pack.</source>
        <translation>채보나 곡의 항목이 너무 커서 팩에 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>holds a private key, which never goes into a pack. Take it out of the song.</source>
        <translation>개인 키가 들어 있습니다. 개인 키는 팩에 넣을 수 없으니 곡에서 빼세요.</translation>
    </message>
    <message>
        <source>what was written differs from the song, so nothing was replaced. If a file changed meanwhile, export again.</source>
        <translation>쓴 내용이 곡과 달라 아무것도 바꾸지 않았습니다. 도중에 파일이 바뀌었다면 다시 내보내세요.</translation>
    </message>
    <message>
        <source>The pack is not signed, so a game cannot tell it from one that a player made or altered.</source>
        <translation>팩에 서명이 없어 게임이 사용자가 만들거나 고친 팩과 구별할 수 없습니다.</translation>
    </message>
    <message>
        <source>The pack is signed with the game&apos;s own key, so whoever digs that out of the game can sign too. Make a separate author&apos;s key.</source>
        <translation>팩이 게임 자체의 키로 서명되어 있어 게임에서 키를 꺼낸 사람도 서명할 수 있습니다. 제작자 키를 따로 만드세요.</translation>
    </message>
    <message>
        <source>nothing was written, because the song names files that may not be meant for shipping. Put its sounds and images into its folder, or add --allow-foreign-files.</source>
        <translation>곡이 배포할 의도가 아닐 수 있는 파일을 참조해 아무것도 쓰지 않았습니다. 소리와 이미지를 곡 폴더에 넣거나 --allow-foreign-files를 붙이세요.</translation>
    </message>
    <message>
        <source>The chart is too long for one legible image. Save it as a PDF.</source>
        <translation>채보가 너무 길어 읽을 수 있는 한 장의 이미지로 만들 수 없습니다. PDF로 저장하세요.</translation>
    </message>
    <message>
        <source>The image does not fit in memory. Save it as a PDF.</source>
        <translation>이미지가 메모리에 들어가지 않습니다. PDF로 저장하세요.</translation>
    </message>
    <message>
        <source>The image could not be encoded. Save it as a PDF.</source>
        <translation>이미지를 인코딩하지 못했습니다. PDF로 저장하세요.</translation>
    </message>
    <message>
        <source>is not the name of a picture. End it in .png or .pdf.</source>
        <translation>이미지의 이름이 아닙니다. .png나 .pdf로 끝나게 하세요.</translation>
    </message>
    <message>
        <source>is damaged, so part of its sound is missing. Copy or export it again.</source>
        <translation>손상되어 소리의 일부가 빠져 있습니다. 다시 복사하거나 내보내세요.</translation>
    </message>
    <message>
        <source>The lane %1 has the key index %2, and a pack holds 0 to 127. Change game_key in its layout.</source>
        <translation>레인 %1의 키 번호(%2)가 팩의 범위인 0 ~ 127을 벗어납니다. 레이아웃의 game_key를 바꾸세요.</translation>
    </message>
    <message>
        <source>A Quaver map has no tag directives. Remove this line.</source>
        <translation>Quaver 맵에는 태그 지시문을 쓸 수 없습니다. 이 줄을 삭제하세요.</translation>
    </message>
    <message>
        <source>The YAML alias *%1 has no anchor. Correct it in a text editor.</source>
        <translation>YAML 별칭 *%1에 앵커가 없습니다. 텍스트 편집기에서 고치세요.</translation>
    </message>
    <message>
        <source>cannot be read: there is no such file.</source>
        <translation>읽을 수 없습니다: 그런 파일이 없습니다.</translation>
    </message>
    <message>
        <source>is damaged, or is not a WAV, AIFF, FLAC, Ogg or MP3 file. Export it again.</source>
        <translation>손상되었거나 WAV, AIFF, FLAC, Ogg, MP3 파일이 아닙니다. 다시 내보내세요.</translation>
    </message>
    <message>
        <source>cannot be resampled. Export it again.</source>
        <translation>리샘플링할 수 없습니다. 다시 내보내세요.</translation>
    </message>
    <message>
        <source>A sound cannot be resampled from %1 Hz.</source>
        <translation>소리를 %1 Hz에서 리샘플링할 수 없습니다.</translation>
    </message>
    <message>
        <source>The channel&apos;s volume changes during some notes (%1). Each stays at its loudest.</source>
        <translation>일부 노트 도중에 채널 음량이 바뀝니다 (%1). 각 노트는 가장 큰 음량으로 유지됩니다.</translation>
    </message>
    <message>
        <source>No notes are selected. Select the sounds to draft from.</source>
        <translation>선택한 노트가 없습니다. 초안에 쓸 소리를 선택하세요.</translation>
    </message>
    <message>
        <source>No beat or note can be heard in the music there. Draft another part of the song.</source>
        <translation>그 부분의 음원에서는 박도 음도 들리지 않습니다. 곡의 다른 부분으로 초안을 만드세요.</translation>
    </message>
    <message>
        <source>There are no sounds to draft from. Place some in the background, or give the song a music file.</source>
        <translation>초안에 쓸 소리가 없습니다. BGM 레인에 소리를 놓거나 곡에 음원 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>Mines and invisible notes that were not shown would stand in lanes of the new layout, so they are left out (%1).</source>
        <translation>표시하지 않던 지뢰와 투명 노트는 새 레이아웃의 레인에 나타나게 되므로 빠집니다 (%1).</translation>
    </message>
</context>
<context>
    <name>cw::ActionTable</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>선택(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>노트(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>시간(&amp;T)</translation>
    </message>
    <message>
        <source>Son&amp;g</source>
        <translation>곡(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>소리(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>재생(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
</context>
<context>
    <name>cw::AudioSettingsDialog</name>
    <message>
        <source>Audio settings</source>
        <translation>오디오 설정</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>지연 시간</translation>
    </message>
    <message>
        <source>SoundFont</source>
        <translation>SoundFont</translation>
    </message>
    <message>
        <source>No sound device</source>
        <translation>사운드 장치 없음</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>시스템 기본값</translation>
    </message>
    <message>
        <source>%1 (not connected)</source>
        <translation>%1 (연결 안 됨)</translation>
    </message>
    <message>
        <source>A smaller buffer answers sooner. Choose a larger one if the sound breaks up.</source>
        <translation>버퍼가 작을수록 반응이 빠릅니다. 소리가 끊기면 더 크게 하세요.</translation>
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
        <translation>장치가 보고하는 것보다 소리가 얼마나 늦게 들리는지입니다. 재생 위치 표시가 그만큼 기다립니다.</translation>
    </message>
    <message>
        <source>Ca&amp;librate…</source>
        <translation>보정(&amp;L)…</translation>
    </message>
    <message>
        <source>The system&apos;s General MIDI</source>
        <translation>시스템의 General MIDI</translation>
    </message>
    <message>
        <source>C&amp;hoose…</source>
        <translation>선택(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>초기화(&amp;R)</translation>
    </message>
    <message>
        <source>Choose a SoundFont</source>
        <translation>SoundFont 선택</translation>
    </message>
    <message>
        <source>SoundFonts (*.sf2 *.sf3 *.SF2 *.SF3)</source>
        <translation>SoundFont (*.sf2 *.sf3 *.SF2 *.SF3)</translation>
    </message>
    <message>
        <source>Loading the SoundFont…</source>
        <translation>SoundFont 불러오는 중…</translation>
    </message>
    <message>
        <source>&amp;Device:</source>
        <translation>장치(&amp;D):</translation>
    </message>
    <message>
        <source>&amp;Buffer:</source>
        <translation>버퍼(&amp;B):</translation>
    </message>
    <message>
        <source>Latency:</source>
        <translation>지연 시간:</translation>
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
        <translation>클릭하면 타임라인에 표시합니다</translation>
    </message>
    <message>
        <source>No value that players draw selects this branch</source>
        <translation>어떤 추첨 값으로도 이 분기는 선택되지 않습니다</translation>
    </message>
    <message>
        <source>Open a BMS file to see its #RANDOM branches.</source>
        <translation>BMS 파일을 열면 #RANDOM 분기가 표시됩니다.</translation>
    </message>
    <message>
        <source>This chart has no branches. With a #RANDOM block, players draw one of several patterns at each play.</source>
        <translation>이 채보에는 분기가 없습니다. #RANDOM 블록을 쓰면 플레이할 때마다 여러 패턴 중 하나가 뽑힙니다.</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>분기</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1번째 줄</translation>
    </message>
    <message>
        <source>New notes go to</source>
        <translation>새 노트의 배치 위치</translation>
    </message>
    <message>
        <source>Move selection there</source>
        <translation>선택 항목을 그곳으로 이동</translation>
    </message>
    <message>
        <source>Add block…</source>
        <translation>블록 추가…</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>해당 없음</translation>
    </message>
    <message>
        <source>Shared notes</source>
        <translation>공통 노트</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, %2번째 줄</translation>
    </message>
    <message>
        <source>No value that players draw leads to this block.</source>
        <translation>어떤 추첨 값으로도 이 블록에 도달하지 않습니다.</translation>
    </message>
    <message>
        <source>Remove block</source>
        <translation>블록 삭제</translation>
    </message>
</context>
<context>
    <name>cw::CalibrationDialog</name>
    <message>
        <source>No taps yet.</source>
        <translation>아직 탭하지 않았습니다.</translation>
    </message>
    <message>
        <source>Calibrate latency</source>
        <translation>지연 시간 보정</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>탭</translation>
    </message>
    <message>
        <source>Press Space in time with the clicks, at least %1 times.</source>
        <translation>클릭음에 맞춰 Space를 %1번 이상 누르세요.</translation>
    </message>
    <message>
        <source>Taps: %1. Latency: %2 ms.</source>
        <translation>탭: %1. 지연 시간: %2 ms.</translation>
    </message>
</context>
<context>
    <name>cw::CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>명령 입력</translation>
    </message>
    <message>
        <source>No command of that name can be used now.</source>
        <translation>그 이름으로 지금 쓸 수 있는 명령이 없습니다.</translation>
    </message>
</context>
<context>
    <name>cw::DiskWatcher</name>
    <message>
        <source>%1 is no longer on the disk. Save to bring it back.</source>
        <translation>%1 파일이 디스크에서 사라졌습니다. 저장하면 되살릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and this tab has unsaved edits.</source>
        <translation>다른 프로그램이 “%1” 파일을 변경했는데 이 탭에 저장하지 않은 편집이 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Keep my edits</source>
        <translation>내 편집 유지(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Reload, and lose them</source>
        <translation>편집을 버리고 다시 불러오기(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>“%1” changed on the disk, and cannot be reloaded. The tab keeps what it had.

%2</source>
        <translation>“%1” 파일이 디스크에서 바뀌었지만 다시 불러올 수 없습니다. 탭의 내용은 그대로입니다.

%2</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program changed.</source>
        <translation>다른 프로그램이 변경한 %1 파일을 다시 불러왔습니다.</translation>
    </message>
</context>
<context>
    <name>cw::ExportDialog</name>
    <message>
        <source>&amp;Include sounds, music and images</source>
        <translation>키음, 음원, 이미지 포함(&amp;I)</translation>
    </message>
    <message>
        <source>Render &amp;MIDI voices as sounds</source>
        <translation>MIDI 보이스를 소리로 렌더링(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Ship those files all the same</source>
        <translation>그 파일들도 그대로 포함(&amp;S)</translation>
    </message>
    <message>
        <source>Export for a game</source>
        <translation>게임용으로 내보내기</translation>
    </message>
    <message>
        <source>Export to:</source>
        <translation>내보낼 위치:</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>채보</translation>
    </message>
    <message>
        <source> · level %1</source>
        <translation> · 레벨 %1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>내보낼 위치</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>찾아보기(&amp;B)…</translation>
    </message>
    <message>
        <source>Packs (*%1)</source>
        <translation>팩 (*%1)</translation>
    </message>
    <message>
        <source>Tick at least one chart.</source>
        <translation>채보를 하나 이상 체크하세요.</translation>
    </message>
    <message>
        <source>Ready to export. Charts: %1. Sound and image files: %2.</source>
        <translation>내보낼 준비가 되었습니다. 채보: %1. 소리 및 이미지 파일: %2.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1” 파일이 이미 있습니다. 바꿀까요?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>내보내는 중…</translation>
    </message>
    <message>
        <source>Exported and checked “%1”: %2, id %3.</source>
        <translation>“%1” 파일을 내보내고 검증했습니다: %2, ID %3.</translation>
    </message>
    <message>
        <source>&amp;Export for a game…</source>
        <translation>게임용으로 내보내기(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>cw::ExternalViewer</name>
    <message>
        <source>External viewer</source>
        <translation>외부 뷰어</translation>
    </message>
    <message>
        <source>The command that starts your viewer. Put quotes around a path with spaces.
For example:  &quot;/opt/My Viewer/viewer&quot; -P -N{measure} {file}</source>
        <translation>뷰어를 실행하는 명령입니다. 공백이 있는 경로는 따옴표로 감싸세요.
예:  &quot;/opt/My Viewer/viewer&quot; -P -N{measure} {file}</translation>
    </message>
    <message>
        <source>Preparing the chart for the viewer</source>
        <translation>뷰어용 채보 준비 중</translation>
    </message>
    <message>
        <source>In the viewer&apos;s copy: %1</source>
        <translation>뷰어용 사본에서는: %1</translation>
    </message>
    <message>
        <source>The viewer %1 could not be started. Check it under Play &gt; Set external viewer.</source>
        <translation>%1 뷰어를 실행하지 못했습니다. 재생 &gt; 외부 뷰어 설정에서 확인하세요.</translation>
    </message>
</context>
<context>
    <name>cw::FieldView</name>
    <message>
        <source>Game preview</source>
        <translation>게임 미리 보기</translation>
    </message>
    <message>
        <source>Open a song to see it as a game shows it.</source>
        <translation>곡을 열면 게임에서 보이는 모습이 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>cw::GridBox</name>
    <message>
        <source>Grid</source>
        <translation>그리드</translation>
    </message>
    <message>
        <source>The grid, in parts of a 4/4 measure. Pick one, or type any number.</source>
        <translation>4/4 마디를 몇 등분할지 정하는 그리드입니다. 고르거나 원하는 수를 입력하세요.</translation>
    </message>
    <message>
        <source>triplets</source>
        <translation>셋잇단음표</translation>
    </message>
    <message>
        <source>quintuplets</source>
        <translation>다섯잇단음표</translation>
    </message>
    <message>
        <source>septuplets</source>
        <translation>일곱잇단음표</translation>
    </message>
    <message>
        <source>Type a division</source>
        <translation>분할 수 입력</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>그리드(&amp;G)</translation>
    </message>
    <message>
        <source>A grid is a whole number from 1 to %L1, such as 28.</source>
        <translation>그리드는 28처럼 1 ~ %L1 사이의 정수입니다.</translation>
    </message>
</context>
<context>
    <name>cw::KeptLinesPanel</name>
    <message>
        <source>Open a BMS file to see what it has beyond notes and the usual headers.</source>
        <translation>BMS 파일을 열면 노트와 일반 헤더 이외의 내용이 표시됩니다.</translation>
    </message>
    <message>
        <source>This chart has no unknown headers or channels. Those of a BMS file are listed here, and saved as they were.</source>
        <translation>이 채보에는 알 수 없는 헤더나 채널이 없습니다. BMS 파일에 있으면 여기에 표시되고 그대로 저장됩니다.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>헤더</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>채널 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>이하 생략</translation>
    </message>
    <message>
        <source>Kept lines</source>
        <translation>보존된 줄</translation>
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
        <translation>게임의 공개 키</translation>
    </message>
    <message>
        <source>Public keys (*.pem *.pub)</source>
        <translation>공개 키 (*.pem *.pub)</translation>
    </message>
    <message>
        <source>New game key</source>
        <translation>새 게임 키</translation>
    </message>
    <message>
        <source>The private key opens packs, and goes into the game or onto the key service. The Unity loader takes one without a passphrase.</source>
        <translation>개인 키는 팩을 여는 데 쓰며 게임이나 키 서비스에 넣습니다. Unity 로더에는 암호가 없는 키를 사용합니다.</translation>
    </message>
    <message>
        <source>Games that can open it</source>
        <translation>열 수 있는 게임</translation>
    </message>
    <message>
        <source>&amp;Add key…</source>
        <translation>키 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;New key…</source>
        <translation>새 키(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>삭제(&amp;R)</translation>
    </message>
    <message>
        <source>The author&apos;s private key</source>
        <translation>제작자의 개인 키</translation>
    </message>
    <message>
        <source>Private keys (*.pem *.key)</source>
        <translation>개인 키 (*.pem *.key)</translation>
    </message>
    <message>
        <source>New author key</source>
        <translation>새 제작자 키</translation>
    </message>
    <message>
        <source>The private key signs your packs: keep it to yourself, and keep a copy. The public key goes into the game, which then takes no packs but yours.</source>
        <translation>개인 키는 팩에 서명하는 데 씁니다. 남에게 주지 말고 사본을 보관하세요. 공개 키를 게임에 넣으면 게임은 본인의 팩만 받아들입니다.</translation>
    </message>
    <message>
        <source>Signed by</source>
        <translation>서명</translation>
    </message>
    <message>
        <source>C&amp;hoose key…</source>
        <translation>키 선택(&amp;H)…</translation>
    </message>
    <message>
        <source>New &amp;key…</source>
        <translation>새 키(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t sign</source>
        <translation>서명 안 함(&amp;D)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>사용할 수 없음</translation>
    </message>
    <message>
        <source>No game&apos;s key yet</source>
        <translation>아직 게임 키가 없음</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>서명 없음</translation>
    </message>
    <message>
        <source>Locked: its passphrase is asked for at the export</source>
        <translation>잠김: 내보낼 때 암호를 묻습니다</translation>
    </message>
    <message>
        <source>Add the game&apos;s public key, or make a new one.</source>
        <translation>게임의 공개 키를 추가하거나 새로 만드세요.</translation>
    </message>
</context>
<context>
    <name>cw::LevelMeter</name>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>The level of the mix. Past the mark, the limiter turns it down.</source>
        <translation>믹스의 레벨입니다. 눈금을 넘으면 리미터가 음량을 낮춥니다.</translation>
    </message>
</context>
<context>
    <name>cw::LivePlay</name>
    <message>
        <source>This layout names no keys to play it with.</source>
        <translation>이 레이아웃에는 연주할 키가 지정되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Play-test. Esc returns.</source>
        <translation>테스트 플레이 중. Esc로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Recording: tap the layout&apos;s keys. Esc ends it.</source>
        <translation>실시간 입력 중: 레이아웃의 키를 치세요. Esc로 끝냅니다.</translation>
    </message>
    <message>
        <source>Notes recorded, and now selected: %1</source>
        <translation>입력되어 선택된 노트: %1</translation>
    </message>
    <message>
        <source>Record note</source>
        <translation>노트 실시간 입력</translation>
    </message>
</context>
<context>
    <name>cw::MainWindow</name>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>Reset panels</source>
        <translation>패널 배치 초기화</translation>
    </message>
    <message>
        <source>&amp;Command palette…</source>
        <translation>명령 팔레트(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation>단축키(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;About Chartwright</source>
        <translation>Chartwright 정보(&amp;A)</translation>
    </message>
    <message>
        <source>About Chartwright</source>
        <translation>Chartwright 정보</translation>
    </message>
    <message>
        <source>Chartwright %1, a chart editor for rhythm games.
It runs on Qt %2.</source>
        <translation>Chartwright %1, 리듬 게임용 채보 편집기입니다.
Qt %2에서 실행 중입니다.</translation>
    </message>
</context>
<context>
    <name>cw::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>설명서</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>앞으로</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>설명서 검색</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>찾은 것이 없습니다.</translation>
    </message>
</context>
<context>
    <name>cw::Menus</name>
    <message>
        <source>Toolbar</source>
        <translation>도구 모음</translation>
    </message>
</context>
<context>
    <name>cw::MixerPanel</name>
    <message>
        <source>Keys</source>
        <translation>건반</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>BGM</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>파트</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>음소거</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>솔로</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>음원</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1 그룹</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>레인 %1</translation>
    </message>
    <message>
        <source>Background %1</source>
        <translation>BGM %1</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>파트</translation>
    </message>
    <message>
        <source>Click a box, or press Enter on it, to mute or solo that part</source>
        <translation>상자를 클릭하거나 Enter를 누르면 그 파트를 음소거하거나 솔로로 합니다</translation>
    </message>
    <message>
        <source>Open a song to mute or solo its parts.</source>
        <translation>곡을 열면 파트를 음소거하거나 솔로로 할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>cw::NewKeyDialog</name>
    <message>
        <source>&amp;Browse…</source>
        <translation>찾아보기(&amp;B)…</translation>
    </message>
    <message>
        <source>Save as:</source>
        <translation>저장 위치:</translation>
    </message>
    <message>
        <source>This makes a private .key.pem file and a public .pub.pem file.</source>
        <translation>개인 키 .key.pem 파일과 공개 키 .pub.pem 파일을 만듭니다.</translation>
    </message>
    <message>
        <source>&amp;Passphrase:</source>
        <translation>암호(&amp;P):</translation>
    </message>
    <message>
        <source>&amp;Again:</source>
        <translation>다시 입력(&amp;A):</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>선택 사항</translation>
    </message>
    <message>
        <source>Make keys</source>
        <translation>키 만들기</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <translation>두 암호가 다릅니다.</translation>
    </message>
    <message>
        <source>Making keys…</source>
        <translation>키 만드는 중…</translation>
    </message>
</context>
<context>
    <name>cw::NewSongDialog</name>
    <message>
        <source>New from musi&amp;c…</source>
        <translation>음원으로 새로 만들기(&amp;C)…</translation>
    </message>
    <message>
        <source>New song from music</source>
        <translation>음원으로 새 곡 만들기</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>제목(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Artist:</source>
        <translation>아티스트(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>레이아웃(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Draft a first chart</source>
        <translation>첫 채보의 초안 만들기(&amp;D)</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>밀도</translation>
    </message>
    <message>
        <source> notes a second</source>
        <translation> 노트/초</translation>
    </message>
    <message>
        <source>Notes:</source>
        <translation>노트:</translation>
    </message>
    <message>
        <source>Choose a music file, a MIDI file or stems first.</source>
        <translation>먼저 음원 파일, MIDI 파일 또는 스템을 고르세요.</translation>
    </message>
    <message>
        <source>Listening to the music</source>
        <translation>음원 분석 중</translation>
    </message>
    <message>
        <source>%1 stems, which play together</source>
        <translation>함께 재생되는 스템 %1개</translation>
    </message>
    <message>
        <source>One music file, which plays under the notes</source>
        <translation>노트 뒤에 깔리는 음원 파일 하나</translation>
    </message>
    <message>
        <source>A MIDI file brings its own tempo.</source>
        <translation>MIDI 파일 자체의 템포를 사용합니다.</translation>
    </message>
    <message>
        <source>Drafting a chart</source>
        <translation>채보 초안 만드는 중</translation>
    </message>
    <message>
        <source>Draft a chart</source>
        <translation>채보 초안 만들기</translation>
    </message>
    <message>
        <source>Notes drafted: %1. %2</source>
        <translation>초안 노트: %1. %2</translation>
    </message>
    <message>
        <source>The song is open, but no chart could be drafted.

%1</source>
        <translation>곡은 열었지만 채보 초안을 만들지 못했습니다.

%1</translation>
    </message>
    <message numerus="yes">
        <source>A MIDI file of %n notes</source>
        <translation>
            <numerusform>노트 %n개의 MIDI 파일</numerusform>
        </translation>
    </message>
    <message>
        <source>The tempo and the bar lines will be found from the music.</source>
        <translation>템포와 마디선은 음원에서 찾습니다.</translation>
    </message>
</context>
<context>
    <name>cw::NoteWaveform</name>
    <message>
        <source>Waveform of the selected note</source>
        <translation>선택한 노트의 파형</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Click: hear the sound</source>
        <translation>클릭: 소리 듣기</translation>
    </message>
</context>
<context>
    <name>cw::Overview</name>
    <message>
        <source>Overview</source>
        <translation>전체 보기</translation>
    </message>
    <message>
        <source>Click or drag to move through the song</source>
        <translation>클릭하거나 드래그하여 곡 안에서 이동합니다</translation>
    </message>
</context>
<context>
    <name>cw::PanelDock</name>
    <message>
        <source>Drag: move the panel · Double-click: float it</source>
        <translation>드래그: 패널 이동 · 더블클릭: 분리</translation>
    </message>
</context>
<context>
    <name>cw::PianoKeyboard</name>
    <message>
        <source>Piano keyboard</source>
        <translation>피아노 건반</translation>
    </message>
    <message>
        <source>Click: set the pitch</source>
        <translation>클릭: 음높이 설정</translation>
    </message>
</context>
<context>
    <name>cw::PitchPanel</name>
    <message>
        <source>Notes with MIDI voices show here by pitch. Open a MIDI file, or use Sound &gt; Add MIDI tracks.</source>
        <translation>MIDI 보이스가 있는 노트를 음높이별로 표시합니다. MIDI 파일을 열거나 소리 &gt; MIDI 트랙 추가를 사용하세요.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>트랙</translation>
    </message>
    <message>
        <source>Send to</source>
        <translation>보낼 곳</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>그룹 없음</translation>
    </message>
    <message>
        <source>Send to lane</source>
        <translation>레인으로 보내기</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>BGM</translation>
    </message>
    <message>
        <source>Send to background</source>
        <translation>BGM 레인으로 보내기</translation>
    </message>
</context>
<context>
    <name>cw::PitchRoll</name>
    <message>
        <source>Pitch view</source>
        <translation>음높이 보기</translation>
    </message>
    <message>
        <source>Click or drag: select notes · Click a key: select its pitch · Ctrl+wheel: zoom</source>
        <translation>클릭 또는 드래그: 노트 선택 · 건반 클릭: 그 음높이 선택 · Ctrl+휠: 확대/축소</translation>
    </message>
</context>
<context>
    <name>cw::Player</name>
    <message>
        <source>Play from the &amp;start</source>
        <translation>처음부터 재생(&amp;S)</translation>
    </message>
    <message>
        <source>Play from &amp;here</source>
        <translation>여기부터 재생(&amp;H)</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>정지(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>재생/일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Mark the part to loop with the time range tool.</source>
        <translation>반복할 부분을 시간 범위 도구로 지정하세요.</translation>
    </message>
    <message>
        <source>&amp;Loop the time range</source>
        <translation>시간 범위 반복(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Metronome</source>
        <translation>메트로놈(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tick on key notes</source>
        <translation>건반 노트에서 틱 소리(&amp;T)</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>느리게(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>빠르게(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Normal speed</source>
        <translation>보통 속도(&amp;N)</translation>
    </message>
    <message>
        <source>Solo the selection&apos;s sounds</source>
        <translation>선택 항목의 키음 솔로</translation>
    </message>
    <message>
        <source>Mute the selection&apos;s sounds</source>
        <translation>선택 항목의 키음 음소거</translation>
    </message>
    <message>
        <source>Hear &amp;everything</source>
        <translation>모든 소리 듣기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Audio settings…</source>
        <translation>오디오 설정(&amp;A)…</translation>
    </message>
    <message>
        <source>Render a&amp;udio…</source>
        <translation>오디오 렌더링(&amp;U)…</translation>
    </message>
    <message>
        <source>Mixer</source>
        <translation>믹서</translation>
    </message>
    <message>
        <source>The sound device is gone, so playback is paused.</source>
        <translation>사운드 장치가 사라져 재생을 일시 정지했습니다.</translation>
    </message>
    <message>
        <source>The sound device is gone.</source>
        <translation>사운드 장치가 사라졌습니다.</translation>
    </message>
    <message>
        <source>Sound is back, on %1.</source>
        <translation>%1에서 소리가 다시 납니다.</translation>
    </message>
    <message>
        <source>Render audio</source>
        <translation>오디오 렌더링</translation>
    </message>
    <message>
        <source>The whole song</source>
        <translation>곡 전체</translation>
    </message>
    <message>
        <source>The time range, %1 to %2</source>
        <translation>시간 범위 (%1 ~ %2)</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>&amp;Use the mixer&apos;s volumes, mutes and solos</source>
        <translation>믹서의 음량, 음소거, 솔로 적용(&amp;U)</translation>
    </message>
    <message>
        <source>Render…</source>
        <translation>렌더링…</translation>
    </message>
    <message>
        <source>%1 lies outside the song&apos;s folder. Put it, and any others that do, in the render?</source>
        <translation>%1 파일은 곡 폴더 밖에 있습니다. 이런 파일도 모두 렌더링에 넣을까요?</translation>
    </message>
    <message>
        <source>Rendering…</source>
        <translation>렌더링 중…</translation>
    </message>
    <message>
        <source>Rendered %1 to %2.</source>
        <translation>%1 분량을 %2에 렌더링했습니다.</translation>
    </message>
    <message>
        <source>Loading sounds %1/%2</source>
        <translation>키음 불러오는 중 %1/%2</translation>
    </message>
    <message>
        <source>No sound device</source>
        <translation>사운드 장치 없음</translation>
    </message>
    <message>
        <source>Everything else works, and songs play in silence.</source>
        <translation>다른 기능은 모두 동작하며 곡은 소리 없이 재생됩니다.</translation>
    </message>
    <message>
        <source>No MIDI sound</source>
        <translation>MIDI 소리 없음</translation>
    </message>
    <message>
        <source>Solo is on</source>
        <translation>솔로 켜짐</translation>
    </message>
    <message>
        <source>Some parts muted</source>
        <translation>일부 음소거됨</translation>
    </message>
    <message>
        <source>Play &gt; Hear everything ends this.</source>
        <translation>재생 &gt; 모든 소리 듣기로 해제합니다.</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>재생 속도</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message numerus="yes">
        <source>The render lacks %n sounds. The first is %1</source>
        <translation>
            <numerusform>렌더링에 소리 %n개가 빠졌습니다. 첫 번째: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Part:</source>
        <translation>범위(&amp;P):</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>형식(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Sample rate:</source>
        <translation>샘플 레이트(&amp;S):</translation>
    </message>
</context>
<context>
    <name>cw::PreviewPanel</name>
    <message>
        <source>Note speed</source>
        <translation>노트 속도</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>배속</translation>
    </message>
</context>
<context>
    <name>cw::ScoreView</name>
    <message>
        <source>Play-test score</source>
        <translation>테스트 플레이 점수</translation>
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
        <translation>%1 ms 빠름</translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation>%1 ms 느림</translation>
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
        <translation>평균 %1 ms · 최대 콤보 %2</translation>
    </message>
</context>
<context>
    <name>cw::Session</name>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Save your work, and close other songs or programs.</source>
        <translation>메모리가 부족합니다. 작업을 저장하고 다른 곡이나 프로그램을 닫으세요.</translation>
    </message>
</context>
<context>
    <name>cw::SessionTabs</name>
    <message>
        <source>Next tab</source>
        <translation>다음 탭</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>이전 탭</translation>
    </message>
    <message>
        <source>Open songs</source>
        <translation>열린 곡</translation>
    </message>
</context>
<context>
    <name>cw::ShortcutEditor</name>
    <message>
        <source>Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Search by name or key</source>
        <translation>이름이나 키로 검색</translation>
    </message>
    <message>
        <source>&amp;New keys:</source>
        <translation>새 키(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>삭제(&amp;R)</translation>
    </message>
    <message>
        <source>μBMSC &amp;defaults</source>
        <translation>μBMSC 기본값(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;BMSE preset</source>
        <translation>BMSE 프리셋(&amp;B)</translation>
    </message>
    <message>
        <source>“%1” no longer has these keys.</source>
        <translation>“%1”에서 이 키의 할당을 해제했습니다.</translation>
    </message>
    <message>
        <source>A right click now picks up a note&apos;s sound.</source>
        <translation>이제 우클릭하면 노트의 키음을 집습니다.</translation>
    </message>
    <message>
        <source>A right click now removes a note.</source>
        <translation>이제 우클릭하면 노트를 삭제합니다.</translation>
    </message>
</context>
<context>
    <name>cw::SourceBox</name>
    <message>
        <source>Choose &amp;files…</source>
        <translation>파일 선택(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a f&amp;older…</source>
        <translation>폴더 선택(&amp;O)…</translation>
    </message>
    <message>
        <source>Drop your music here</source>
        <translation>여기에 음원을 놓으세요</translation>
    </message>
    <message>
        <source>A music file, a MIDI file or a folder of stems</source>
        <translation>음원 파일, MIDI 파일 또는 스템 폴더</translation>
    </message>
    <message>
        <source>No song can start from that</source>
        <translation>이것으로는 곡을 시작할 수 없습니다</translation>
    </message>
    <message>
        <source>Music and MIDI files (%1 *.mid *.midi)</source>
        <translation>음원 및 MIDI 파일 (%1 *.mid *.midi)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Choose music</source>
        <translation>음원 선택</translation>
    </message>
</context>
<context>
    <name>cw::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>최근 파일</translation>
    </message>
    <message>
        <source>Drop a chart, a song folder, a zip, music or a MIDI file on this window.</source>
        <translation>채보, 곡 폴더, zip, 음원, MIDI 파일을 이 창에 놓으세요.</translation>
    </message>
    <message>
        <source>A finished song to play and take apart</source>
        <translation>재생하고 뜯어볼 수 있는 완성된 곡</translation>
    </message>
    <message>
        <source>A project, or a chart in any format</source>
        <translation>프로젝트 또는 여러 형식의 채보</translation>
    </message>
    <message>
        <source>Start from a song, stems or MIDI</source>
        <translation>곡, 스템, MIDI로 시작</translation>
    </message>
    <message>
        <source>An empty chart</source>
        <translation>빈 채보</translation>
    </message>
    <message>
        <source>A short guide, from music to export</source>
        <translation>음원에서 내보내기까지의 짧은 안내</translation>
    </message>
    <message>
        <source>Find any command by its name</source>
        <translation>명령을 이름으로 찾기</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>The files that you open or save will be listed here.</source>
        <translation>열거나 저장한 파일이 여기에 표시됩니다.</translation>
    </message>
</context>
<context>
    <name>cw::StatusLine</name>
    <message>
        <source>%L1 selected</source>
        <translation>%L1개 선택됨</translation>
    </message>
</context>
<context>
    <name>cw::StemSource</name>
    <message>
        <source>Set music offset</source>
        <translation>음원 오프셋 설정</translation>
    </message>
    <message>
        <source>This stem is in the chart already. Move its notes to move it.</source>
        <translation>이 스템은 이미 채보에 있습니다. 옮기려면 그 노트를 옮기세요.</translation>
    </message>
    <message>
        <source>Slices added to the background: %1</source>
        <translation>BGM 레인에 추가한 슬라이스: %1</translation>
    </message>
</context>
<context>
    <name>cw::StemStrip</name>
    <message>
        <source>Music</source>
        <translation>음원</translation>
    </message>
    <message>
        <source>Stem</source>
        <translation>스템</translation>
    </message>
    <message>
        <source>Click to cut, right-click a cut to join, Shift+drag to move the sound</source>
        <translation>클릭하여 자르기, 자른 곳을 우클릭하여 합치기, Shift+드래그로 소리 이동</translation>
    </message>
    <message>
        <source>Drag a bar line onto its beat to fit the tempo, Shift+drag to move the sound</source>
        <translation>마디선을 박까지 드래그하여 템포 맞추기, Shift+드래그로 소리 이동</translation>
    </message>
    <message>
        <source>Click to set the cursor, Shift+drag to move the sound</source>
        <translation>클릭하여 커서 지정, Shift+드래그로 소리 이동</translation>
    </message>
    <message>
        <source>Fit bar line</source>
        <translation>마디선 맞추기</translation>
    </message>
    <message>
        <source>Join slices</source>
        <translation>슬라이스 합치기</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>자르기</translation>
    </message>
</context>
<context>
    <name>cw::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>레인</translation>
    </message>
</context>
<context>
    <name>cw::VoiceEditor</name>
    <message>
        <source>Pitch</source>
        <translation>음높이</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>벨로시티</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>Channel 10 plays drums.</source>
        <translation>채널 10은 드럼입니다.</translation>
    </message>
    <message>
        <source>Instrument</source>
        <translation>악기</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>길이</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 초</translation>
    </message>
    <message>
        <source>MIDI voice of the selected notes</source>
        <translation>선택한 노트의 MIDI 보이스</translation>
    </message>
    <message>
        <source>MIDI voice of the current sound</source>
        <translation>현재 키음의 MIDI 보이스</translation>
    </message>
    <message>
        <source>Play a MIDI voice instead</source>
        <translation>대신 MIDI 보이스 재생</translation>
    </message>
    <message>
        <source>New MIDI voice</source>
        <translation>새 MIDI 보이스</translation>
    </message>
    <message>
        <source>Change voice</source>
        <translation>보이스 변경</translation>
    </message>
    <message>
        <source>Add voice</source>
        <translation>보이스 추가</translation>
    </message>
</context>
</TS>
