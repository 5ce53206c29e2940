<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cover" tilewidth="72" tileheight="76" tilecount="144" columns="16">
 <tileoffset x="-4" y="16" />
 <image source="cover.png" width="1152" height="684" />
 <tile id="0">
  <properties>
   <property name="name" value="Crates" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="Crates" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="Crates" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="Crates" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="Stacked crates" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="Stacked crates" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="Stacked crates" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="Barrels" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="Barrels" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="Barrels" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="Barrels" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="Burning barrel" />
   <property name="cover" value="low" />
   <property name="light" type="int" value="3" />
  </properties>
  <animation>
   <frame tileid="13" duration="140" />
   <frame tileid="14" duration="140" />
   <frame tileid="15" duration="140" />
   <frame tileid="16" duration="140" />
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="18" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="name" value="Railing" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="9" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="name" value="Table" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="name" value="Table" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="name" value="Table" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="name" value="Table" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="name" value="Table" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="name" value="Table" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="name" value="Table" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="name" value="Table" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="name" value="Table" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="name" value="Counter" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="name" value="Counter" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="name" value="Counter" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="name" value="Counter" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="name" value="Counter" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="name" value="Counter" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="name" value="Bed" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="name" value="Bed" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="name" value="Bed" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="name" value="Bed" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="name" value="Bed" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="name" value="Bed" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="name" value="Shelves" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="name" value="Shelves" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="name" value="Shelves" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="name" value="Fireplace" />
   <property name="cover" value="high" />
   <property name="light" type="int" value="3" />
  </properties>
  <animation>
   <frame tileid="120" duration="140" />
   <frame tileid="121" duration="140" />
   <frame tileid="122" duration="140" />
   <frame tileid="123" duration="140" />
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="name" value="Stove" />
   <property name="cover" value="low" />
   <property name="light" type="int" value="2" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="name" value="Bench" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="name" value="Bench" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="name" value="Bed" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="name" value="Bed" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="name" value="Bed" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="name" value="Bench" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="1" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Sandbags" type="edge" tile="23">
   <wangcolor name="Sandbags" color="#ffd66b" tile="23" probability="1" />
   <wangtile tileid="19" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="20" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="21" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="22" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="23" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="24" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="25" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="26" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="27" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="28" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="29" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="30" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="31" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="32" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="33" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="34" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="35" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Drystone" type="edge" tile="41">
   <wangcolor name="Drystone" color="#ffd66b" tile="41" probability="1" />
   <wangtile tileid="37" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="38" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="39" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="40" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="41" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="42" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="43" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="44" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="45" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="46" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="47" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="48" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="49" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="50" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="51" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="52" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="53" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="54" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="55" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="56" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="57" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="58" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Fence" type="edge" tile="64">
   <wangcolor name="Fence" color="#ffd66b" tile="64" probability="1" />
   <wangtile tileid="60" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="61" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="62" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="63" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="64" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="65" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="66" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="67" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="68" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="69" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="70" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="71" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="72" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="73" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="74" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="75" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="76" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="77" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="78" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Railing" type="edge" tile="84">
   <wangcolor name="Railing" color="#ffd66b" tile="84" probability="1" />
   <wangtile tileid="80" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="81" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="82" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="83" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="84" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="85" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="86" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="87" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="88" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="89" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="90" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="91" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="92" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="93" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="94" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="95" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
