<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trees" tilewidth="128" tileheight="96" tilecount="64" columns="16">
 <tileoffset x="-32" y="32" />
 <image source="trees.png" width="2048" height="384" />
 <tile id="0">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="Apple tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="Apple tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="Apple tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="Apple tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="Bush" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="40" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="Bush" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="40" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="Tree" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="Bush" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="40" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="Bush" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="40" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="Bush" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="40" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="Bush" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="40" />
  </properties>
 </tile>
</tileset>
