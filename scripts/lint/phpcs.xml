<?xml version="1.0"?>
<ruleset name="arcade-elements">
	<description>For the WordPress plugin. WordPress's own standard is not in Debian, so these are built in.</description>

	<arg name="extensions" value="php"/>
	<arg name="tab-width" value="4"/>
	<arg value="s"/>

	<!-- What PHP 7.4 can run -->
	<rule ref="Generic.PHP.Syntax"/>
	<rule ref="./Arcade/Sniffs/Types/TooNewSniff.php"/>

	<!-- Types, in the code that handles visitors' data -->
	<rule ref="./Arcade/Sniffs/Types/DeclaredSniff.php"/>
	<rule ref="Arcade.Types.Declared">
		<include-pattern>/includes/(site|admin)/</include-pattern>
		<include-pattern>/uninstall\.php$</include-pattern>
	</rule>

	<!-- Mistakes -->
	<rule ref="Generic.Classes.DuplicateClassName"/>
	<rule ref="Generic.CodeAnalysis.AssignmentInCondition">
		<exclude name="Generic.CodeAnalysis.AssignmentInCondition.FoundInWhileCondition"/>
	</rule>
	<rule ref="Generic.CodeAnalysis.EmptyPHPStatement"/>
	<rule ref="Generic.CodeAnalysis.EmptyStatement"/>
	<rule ref="Generic.CodeAnalysis.JumbledIncrementer"/>
	<rule ref="Generic.CodeAnalysis.UnconditionalIfStatement"/>
	<rule ref="./Arcade/Sniffs/Parameters/UnusedSniff.php"/>
	<rule ref="Generic.PHP.DeprecatedFunctions"/>
	<rule ref="Generic.PHP.DisallowRequestSuperglobal"/>
	<rule ref="Generic.PHP.NoSilencedErrors"/>
	<rule ref="Generic.VersionControl.GitMergeConflict"/>
	<rule ref="PEAR.Functions.ValidDefaultValue"/>
	<rule ref="Squiz.Operators.ValidLogicalOperators"/>
	<rule ref="Squiz.PHP.InnerFunctions"/>
	<rule ref="Squiz.PHP.NonExecutableCode"/>
	<rule ref="Squiz.Scope.StaticThisUsage"/>

	<!-- Output before the headers -->
	<rule ref="Generic.Files.ByteOrderMark"/>
	<rule ref="Generic.PHP.CharacterBeforePHPOpeningTag"/>
	<rule ref="PSR2.Files.ClosingTag"/>

	<!-- What the plugin directory refuses -->
	<rule ref="Generic.PHP.BacktickOperator"/>
	<rule ref="Generic.PHP.DisallowAlternativePHPTags"/>
	<rule ref="Generic.PHP.DisallowShortOpenTag"/>
	<rule ref="Generic.PHP.DiscourageGoto"/>
	<rule ref="Squiz.PHP.Eval"/>
	<rule ref="Squiz.PHP.Heredoc"/>

	<!-- WordPress's style -->
	<rule ref="Generic.Arrays.DisallowShortArraySyntax"/>
	<rule ref="Generic.ControlStructures.InlineControlStructure"/>
	<rule ref="Generic.Files.EndFileNewline"/>
	<rule ref="Generic.Files.LineEndings"/>
	<rule ref="Generic.Formatting.DisallowMultipleStatements"/>
	<rule ref="Generic.Formatting.SpaceAfterCast"/>
	<rule ref="Generic.Formatting.SpaceAfterNot"/>
	<rule ref="Generic.Functions.FunctionCallArgumentSpacing"/>
	<rule ref="Generic.Functions.OpeningFunctionBraceKernighanRitchie"/>
	<rule ref="Generic.NamingConventions.UpperCaseConstantName"/>
	<rule ref="Generic.PHP.LowerCaseConstant"/>
	<rule ref="Generic.PHP.LowerCaseKeyword"/>
	<rule ref="Generic.PHP.LowerCaseType"/>
	<rule ref="Generic.WhiteSpace.DisallowSpaceIndent"/>
	<rule ref="PEAR.Functions.FunctionCallSignature">
		<properties>
			<property name="requiredSpacesAfterOpen" value="1"/>
			<property name="requiredSpacesBeforeClose" value="1"/>
		</properties>
	</rule>
	<rule ref="PSR2.ControlStructures.ElseIfDeclaration"/>
	<rule ref="Squiz.ControlStructures.ControlSignature"/>
	<rule ref="Squiz.Strings.ConcatenationSpacing">
		<properties>
			<property name="spacing" value="1"/>
			<property name="ignoreNewlines" value="true"/>
		</properties>
	</rule>
	<rule ref="Squiz.Strings.DoubleQuoteUsage.NotRequired"/>
	<rule ref="Squiz.WhiteSpace.SemicolonSpacing"/>
	<rule ref="Squiz.WhiteSpace.SuperfluousWhitespace"/>
</ruleset>
