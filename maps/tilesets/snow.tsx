<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="snow" tilewidth="128" tileheight="96" tilecount="160" columns="16">
 <tileoffset x="-32" y="32" />
 <image source="snow.png" width="2048" height="960" />
 <tile id="0">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="Pine" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="Boulder" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="Boulder" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="Boulder" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="Boulder" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="Crag" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="Tent" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="Tent" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="Cairn" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="Hut" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="Hut" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="Snow tractor" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="name" value="Snow tractor" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="Snow tractor" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="Snow tractor" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="Sledge" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="name" value="Sledge" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="Sledge" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="Sledge" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="Dish aerial" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="name" value="Dish aerial" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="name" value="Campfire" />
   <property name="cover" value="low" />
   <property name="light" type="int" value="3" />
  </properties>
  <animation>
   <frame tileid="60" duration="140" />
   <frame tileid="61" duration="140" />
   <frame tileid="62" duration="140" />
   <frame tileid="63" duration="140" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="name" value="Hut" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="name" value="Hut" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="name" value="Crates" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="name" value="Crates" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="name" value="Crates" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="name" value="Crates" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="name" value="Stacked crates" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="name" value="Stacked crates" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="name" value="Stacked crates" />
   <property name="cover" value="high" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="name" value="Barrels" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="76" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="name" value="Dish aerial" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="name" value="Dish aerial" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="name" value="Barrels" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="76" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="name" value="Barrels" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="76" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="name" value="Barrels" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="76" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="name" value="Sandbags" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="broken_tile" type="int" value="81" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="name" value="Stone wall" />
   <property name="cover" value="low" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="name" value="Fence" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="25" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="name" value="Woodpile" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="name" value="Woodpile" />
   <property name="cover" value="low" />
   <property name="hp" type="int" value="45" />
   <property name="flammable" type="bool" value="true" />
   <property name="broken_tile" type="int" value="45" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="name" value="Truck" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="name" value="Truck" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="name" value="Truck" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="name" value="Truck" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="name" value="Truck" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="name" value="Truck" />
   <property name="cover" value="high" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Snowy sandbags" type="edge" tile="86">
   <wangcolor name="Snowy sandbags" color="#ffd66b" tile="86" probability="1" />
   <wangtile tileid="82" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="83" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="84" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="85" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="86" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="87" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="88" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="89" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="90" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="91" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="92" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="93" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="94" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="95" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="96" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="97" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="98" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Snowy drystone" type="edge" tile="104">
   <wangcolor name="Snowy drystone" color="#ffd66b" tile="104" probability="1" />
   <wangtile tileid="100" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="101" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="102" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="103" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="104" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="105" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="106" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="107" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="108" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="109" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="110" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="111" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="112" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="113" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="114" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="115" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="116" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="117" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="118" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="119" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="120" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="121" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Snowy fence" type="edge" tile="127">
   <wangcolor name="Snowy fence" color="#ffd66b" tile="127" probability="1" />
   <wangtile tileid="123" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="124" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="125" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="126" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="127" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="128" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="129" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="130" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="131" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="132" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="133" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="134" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="135" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="136" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="137" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="138" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="139" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="140" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="141" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
